/** The puzzle itself: boards, moves, shortest solutions, dealing and grading. It knows nothing of rooms or players. */
package magicboard.puzzle;
