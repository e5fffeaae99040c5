/**
 * Runs live rooms. One thread, the loop, is the only writer of them all, and goes round: decide, commit, publish.
 * {@link magicboard.rooms.Rooms} is the way in from other threads; all else here belongs to the loop.
 */
package magicboard.rooms;
