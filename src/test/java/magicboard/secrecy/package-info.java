/** Plays random games against a real server, and checks all that it sends against a model of who may know what. */
package magicboard.secrecy;
