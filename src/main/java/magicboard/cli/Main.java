package magicboard.cli;

import java.util.Arrays;
import java.util.Set;
import java.util.stream.Stream;
import magicboard.cli.solve.SolveCommand;
import magicboard.store.StoreException;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The jar's entry point. */
@Command(
        name = "magicboard",
        description = "A multiplayer puzzle server for browsers and classrooms.",
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        subcommands = {
            ServeCommand.class,
            SolveCommand.class,
            BotsCommand.class,
            BackupCommand.class,
            RestoreCommand.class,
            CopyCommand.class
        })
public final class Main {
    private static final Set<String> OWN_OPTIONS = Set.of("-h", "--help", "-V", "--version");

    private Main() {}

    public static void main(String[] args) {
        // picocli loads and inspects every command that it is given, so solve is run without the others.
        if (args.length > 0 && args[0].equals(SolveCommand.NAME)) {
            System.exit(SolveCommand.run(Arrays.copyOfRange(args, 1, args.length)));
        }
        System.exit(new CommandLine(new Main())
                .setParameterExceptionHandler(Main::explainUsage)
                .setExecutionExceptionHandler(Main::explain)
                .execute(withDefaultCommand(args)));
    }

    private static String[] withDefaultCommand(String[] args) {
        boolean namesNoCommand = args.length == 0 || (args[0].startsWith("-") && !OWN_OPTIONS.contains(args[0]));
        return namesNoCommand
                ? Stream.concat(Stream.of(ServeCommand.NAME), Stream.of(args)).toArray(String[]::new)
                : args;
    }

    private static int explainUsage(CommandLine.ParameterException mistake, String[] args) {
        CommandLine command = mistake.getCommandLine();
        // picocli appends the Java exception behind a value that it could not convert.
        String cause = String.valueOf(mistake.getMessage()).replaceFirst(" \\(java\\..*", "");
        if (mistake.getArgSpec() instanceof CommandLine.Model.OptionSpec option
                && option.originalStringValues().isEmpty()
                && new EnvironmentDefaults().defaultValue(option) != null) {
            cause += " (from " + EnvironmentDefaults.variable(option) + ")";
        }
        command.getErr().println(cause + ". See " + command.getCommandSpec().qualifiedName() + " --help.");
        return CommandLine.ExitCode.USAGE;
    }

    private static int explain(Exception failure, CommandLine command, CommandLine.ParseResult parsed)
            throws Exception {
        if (!(failure instanceof CommandFailure || failure instanceof StoreException)) {
            throw failure;
        }
        command.getErr().println(failure.getMessage());
        return 1;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"Magic Board " + Main.class.getPackage().getImplementationVersion()};
        }
    }
}
