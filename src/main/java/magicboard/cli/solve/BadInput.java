package magicboard.cli.solve;

/** Input that is not a puzzle. */
final class BadInput extends Exception {
    BadInput(long line, String problem) {
        super("Error on line " + line + ": " + problem);
    }
}
