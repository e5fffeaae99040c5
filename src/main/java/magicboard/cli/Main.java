package magicboard.cli;

import java.net.InetAddress;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.Set;
import java.util.stream.Stream;
import magicboard.cli.solve.SolveCommand;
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
            CopyCommand.class,
            CommandLine.HelpCommand.class
        })
public final class Main {
    private static final Set<String> OWN_OPTIONS = Set.of("-h", "--help", "-V", "--version");

    private Main() {}

    public static void main(String[] args) {
        // picocli loads and inspects every command that it is given, so solve is run without the others.
        if (args.length > 0 && args[0].equals(SolveCommand.NAME)) {
            System.exit(Complaints.inOneLine(SolveCommand.alone()).execute(Arrays.copyOfRange(args, 1, args.length)));
        }
        CommandLine all = new CommandLine(new Main())
                .registerConverter(Path.class, Complaints.expecting("a path that this system can use", Path::of))
                .registerConverter(ZoneId.class, Complaints.expecting("a time zone, such as Asia/Shanghai", ZoneId::of))
                .registerConverter(
                        InetAddress.class,
                        Complaints.expecting("one address, such as 192.168.1.20", InetAddress::getByName));
        System.exit(Complaints.inOneLine(all).execute(withDefaultCommand(args)));
    }

    private static String[] withDefaultCommand(String[] args) {
        boolean namesNoCommand = args.length == 0 || (args[0].startsWith("-") && !OWN_OPTIONS.contains(args[0]));
        return namesNoCommand
                ? Stream.concat(Stream.of(ServeCommand.NAME), Stream.of(args)).toArray(String[]::new)
                : args;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"Magic Board " + Main.class.getPackage().getImplementationVersion()};
        }
    }
}
