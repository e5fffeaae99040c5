/** What is taken home from a game: results, reviews, season tables and spreadsheets. All of it is read from a game. */
package magicboard.report;
