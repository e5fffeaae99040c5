package magicboard.cli;

import static java.util.Objects.requireNonNullElse;

import java.net.InetAddress;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import magicboard.server.Addresses;
import magicboard.server.ServerOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** The options of {@code serve}. Each is also an environment variable. */
public final class ServeOptions {
    @Option(
            names = "--port",
            paramLabel = "N",
            defaultValue = "7070",
            description = "Port to listen on (default: ${DEFAULT-VALUE}).")
    int port;

    @Option(names = "--bind", paramLabel = "ADDRESS", description = "Address to listen on (default: all).")
    @Nullable
    InetAddress bind;

    @Option(names = "--data", paramLabel = "DIR", description = "Data folder (default: ~/.magicboard).")
    Path data = DataOption.DEFAULT;

    @Option(names = "--public-url", paramLabel = "URL", description = "The address that join links and QR codes use.")
    @Nullable
    String publicUrl;

    @Option(
            names = "--trusted-proxy",
            paramLabel = "ADDRESS",
            split = ",",
            description = "A reverse proxy whose forwarded headers count.")
    List<InetAddress> trustedProxies = new ArrayList<>();

    @Option(names = "--reserve-hosting", description = "Let only the teacher key open rooms.")
    boolean reserveHosting;

    @Option(names = "--open-explorer", description = "Let anyone use the explorer, which solves any pair of boards.")
    boolean openExplorer;

    @Option(
            names = "--daily-zone",
            paramLabel = "ZONE",
            description = "Time zone of the daily puzzle's day (default: this machine's; UTC with --database).")
    @Nullable
    ZoneId dailyZone;

    @Option(
            names = "--database",
            paramLabel = "JDBC_URL",
            description = "Keep the data in PostgreSQL, in place of the data folder, as one node of a cluster.")
    @Nullable
    String database;

    @Option(
            names = "--node-url",
            paramLabel = "URL",
            description = "Where other nodes reach this one (default: this machine's address and --port).")
    @Nullable
    String nodeUrl;

    @CommandLine.Mixin
    LimitOptions limits = new LimitOptions();

    /** The options as {@code serve} would read these arguments, with no environment. */
    public static ServeOptions parse(String... args) {
        return CommandLine.populateCommand(new ServeOptions(), args);
    }

    public ServerOptions server() {
        String url = publicUrl == null ? null : OptionChecks.baseUrl("--public-url", publicUrl);
        return new ServerOptions(
                bind,
                OptionChecks.within("--port", port, 0, 65_535),
                url,
                trustedProxies,
                reserveHosting,
                openExplorer,
                OptionChecks.positive("--max-messages-per-second", limits.maxMessagesPerSecond),
                limits.maxSockets(database != null),
                OptionChecks.positive("--max-rooms-per-second", limits.maxRoomsPerSecond));
    }

    // Nodes in different zones have to agree on which day it is.
    ZoneId dailyZone() {
        return requireNonNullElse(dailyZone, database == null ? ZoneId.systemDefault() : ZoneOffset.UTC);
    }

    String nodeUrl() {
        if (nodeUrl != null) {
            return OptionChecks.baseUrl("--node-url", nodeUrl);
        }
        OptionChecks.within("With --database, --port", port, 1, 65_535);
        return Addresses.guess(server());
    }
}
