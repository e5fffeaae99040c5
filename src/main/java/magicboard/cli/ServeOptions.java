package magicboard.cli;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.CharMatcher;
import com.sun.management.UnixOperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.net.InetAddress;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import magicboard.rooms.RoomLimits;
import magicboard.server.Addresses;
import magicboard.server.BaseUrls;
import magicboard.server.ServerOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** The options of {@code serve}. Each is also an environment variable. */
public final class ServeOptions {
    private static final long HEAP_PER_SOCKET = 24 * 1024;
    private static final int MIB = 1 << 20;
    private static final int SPARE_FILES = 512;

    @Option(names = "--port", defaultValue = "7070", description = "Port to listen on (default: ${DEFAULT-VALUE}).")
    int port;

    @Option(names = "--bind", paramLabel = "ADDRESS", description = "Address to listen on (default: all).")
    @Nullable
    InetAddress bind;

    @Option(names = "--data", paramLabel = "DIR", description = "Data folder (default: ~/.magicboard).")
    Path data = Path.of(System.getProperty("user.home"), ".magicboard");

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

    @Option(
            names = "--max-messages-per-second",
            paramLabel = "N",
            defaultValue = "50",
            description = "On one socket (default: ${DEFAULT-VALUE}).")
    int maxMessagesPerSecond;

    @Option(
            names = "--max-actions-per-round",
            paramLabel = "N",
            defaultValue = "1000",
            description = "Of one player (default: ${DEFAULT-VALUE}).")
    int maxActionsPerRound;

    @Option(
            names = "--max-rooms-per-second",
            paramLabel = "N",
            defaultValue = "10",
            description = "New rooms from one address, after the first 2,000 (default: ${DEFAULT-VALUE}).")
    int maxRoomsPerSecond;

    @Option(
            names = "--max-sockets",
            paramLabel = "N",
            description = "Open at once (default: from the heap and the limit on open files).")
    int maxSockets = affordableSockets();

    @Option(
            names = "--max-room-memory",
            paramLabel = "MIB",
            description = "For all loaded rooms; one room may take a third (default: three eighths of the heap).")
    int maxRoomMemory = (int) (Runtime.getRuntime().maxMemory() / MIB * 3 / 8);

    @Option(
            names = "--max-broadcasts-per-second",
            paramLabel = "N",
            defaultValue = "1",
            description = "A host's commands that reach a whole large room, after a burst (default: ${DEFAULT-VALUE}).")
    int maxBroadcastsPerSecond;

    /** The options as {@code serve} would read these arguments, with no environment. */
    public static ServeOptions parse(String... args) {
        return CommandLine.populateCommand(new ServeOptions(), args);
    }

    private static int affordableSockets() {
        long sockets = Runtime.getRuntime().maxMemory() / HEAP_PER_SOCKET;
        if (ManagementFactory.getOperatingSystemMXBean() instanceof UnixOperatingSystemMXBean unix) {
            long files = unix.getMaxFileDescriptorCount();
            sockets = Math.min(sockets, Math.max(files / 2, files - SPARE_FILES));
        }
        return (int) Math.min(sockets, Integer.MAX_VALUE);
    }

    public ServerOptions server() {
        String url = publicUrl == null ? null : baseUrl("--public-url", publicUrl);
        return new ServerOptions(
                bind,
                within("--port", port, 0, 65_535),
                url,
                trustedProxies,
                reserveHosting,
                openExplorer,
                positive("--max-messages-per-second", maxMessagesPerSecond),
                positive("--max-sockets", maxSockets),
                positive("--max-rooms-per-second", maxRoomsPerSecond));
    }

    // Nodes in different zones have to agree on which day it is.
    ZoneId dailyZone() {
        return requireNonNullElse(dailyZone, database == null ? ZoneId.systemDefault() : ZoneOffset.UTC);
    }

    String nodeUrl() {
        return nodeUrl != null
                ? baseUrl("--node-url", nodeUrl)
                : Addresses.guess(bind, within("With --database, --port", port, 1, 65_535));
    }

    private static String baseUrl(String option, String given) {
        String url = CharMatcher.is('/').trimTrailingFrom(given);
        if (!BaseUrls.isValid(url)) {
            throw new CommandFailure(
                    option + " must be a scheme and a host with no path, such as https://board.example.org.");
        }
        return url;
    }

    RoomLimits roomLimits() {
        return new RoomLimits(
                positive("--max-actions-per-round", maxActionsPerRound),
                (long) positive("--max-room-memory", maxRoomMemory) * MIB,
                positive("--max-broadcasts-per-second", maxBroadcastsPerSecond));
    }

    private static int positive(String option, int value) {
        return within(option, value, 1, 1_000_000_000);
    }

    static int within(String option, int value, int min, int max) {
        if (value < min || value > max) {
            throw new CommandFailure(option + " must be from " + min + " to " + max + ".");
        }
        return value;
    }
}
