/**
 * A room's state and the events that change it. Nothing here or in the sub-packages does I/O, starts a thread or reads
 * a clock: time and randomness arrive as arguments.
 */
package magicboard.game;
