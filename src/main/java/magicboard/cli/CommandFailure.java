package magicboard.cli;

import picocli.CommandLine;

/** A command cannot go on, for a cause that its message explains in one line. */
final class CommandFailure extends RuntimeException {
    final int status;

    CommandFailure(String message) {
        this(message, CommandLine.ExitCode.SOFTWARE);
    }

    private CommandFailure(String message, int status) {
        super(message);
        this.status = status;
    }

    /** It ends the command as one that picocli cannot read would. */
    static CommandFailure badOption(String message) {
        return new CommandFailure(message, CommandLine.ExitCode.USAGE);
    }
}
