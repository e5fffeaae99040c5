/** The {@code solve} command: a stream of puzzles in, their shortest solutions out. */
package magicboard.cli.solve;
