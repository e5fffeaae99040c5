package magicboard.cli;

import java.net.UnknownHostException;
import java.nio.file.InvalidPathException;
import java.time.DateTimeException;
import magicboard.store.StoreException;
import picocli.CommandLine;

/** How a command says that it cannot go on: in one line, in the user's terms. */
final class Complaints {
    private Complaints() {}

    static CommandLine inOneLine(CommandLine command) {
        return command.setParameterExceptionHandler(Complaints::explainUsage)
                .setExecutionExceptionHandler(Complaints::explainFailure);
    }

    /** picocli's own converters complain in the names of Java classes. */
    static <T> CommandLine.ITypeConverter<T> expecting(String what, CommandLine.ITypeConverter<T> reader) {
        return value -> {
            try {
                return reader.convert(value);
            } catch (DateTimeException | InvalidPathException | UnknownHostException e) {
                throw new CommandLine.TypeConversionException("'" + value + "' is not " + what);
            }
        };
    }

    private static int explainUsage(CommandLine.ParameterException mistake, String[] args) {
        CommandLine command = mistake.getCommandLine();
        command.getErr()
                .println(cause(mistake) + ". See " + command.getCommandSpec().qualifiedName() + " --help.");
        return CommandLine.ExitCode.USAGE;
    }

    private static String cause(CommandLine.ParameterException mistake) {
        if (mistake instanceof CommandLine.UnmatchedArgumentException unmatched
                && !mistake.getCommandLine().getSubcommands().isEmpty()) {
            return "There is no command '" + unmatched.getUnmatched().get(0) + "'";
        }
        String cause = String.valueOf(mistake.getMessage());
        if (mistake.getArgSpec() instanceof CommandLine.Model.OptionSpec option
                && option.originalStringValues().isEmpty()
                && new EnvironmentDefaults().defaultValue(option) != null) {
            return cause + " (from " + EnvironmentDefaults.variable(option) + ")";
        }
        return cause;
    }

    private static int explainFailure(Exception failure, CommandLine command, CommandLine.ParseResult parsed)
            throws Exception {
        if (!(failure instanceof CommandFailure || failure instanceof StoreException)) {
            throw failure;
        }
        command.getErr().println(failure.getMessage());
        return failure instanceof CommandFailure known ? known.status : CommandLine.ExitCode.SOFTWARE;
    }
}
