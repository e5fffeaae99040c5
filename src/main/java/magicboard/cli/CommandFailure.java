package magicboard.cli;

/** A command cannot go on, for a cause that its message explains in one line. */
final class CommandFailure extends RuntimeException {
    CommandFailure(String message) {
        super(message);
    }
}
