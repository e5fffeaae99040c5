/** The database: the journal with its encoding and migrations, and the lists that are kept beside it. */
package magicboard.store;
