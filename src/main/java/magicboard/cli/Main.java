package magicboard.cli;

import java.util.Arrays;
import magicboard.cli.solve.SolveCommand;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The jar's entry point. */
@Command(
        name = "magicboard",
        description = "A multiplayer puzzle server for browsers and classrooms.",
        mixinStandardHelpOptions = true,
        subcommands = SolveCommand.class)
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        // picocli loads and inspects every command that it is given, so solve is run without the others.
        if (args.length > 0 && args[0].equals(SolveCommand.NAME)) {
            System.exit(SolveCommand.run(Arrays.copyOfRange(args, 1, args.length)));
        }
        System.exit(new CommandLine(new Main()).execute(args));
    }
}
