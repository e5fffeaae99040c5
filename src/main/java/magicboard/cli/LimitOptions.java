package magicboard.cli;

import com.sun.management.UnixOperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import magicboard.rooms.RoomLimits;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code serve} that bound what clients may use. */
final class LimitOptions {
    private static final long HEAP_PER_SOCKET = 24 * 1024;
    private static final int MIB = 1 << 20;
    private static final int SPARE_FILES = 512;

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
            description =
                    "Open at once (default: from the heap and the limit on open files; half that with --database).")
    @Nullable
    Integer maxSockets;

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

    // In a cluster, each socket may need a second one, to its room's owner.
    int maxSockets(boolean clustered) {
        return maxSockets != null
                ? OptionChecks.positive("--max-sockets", maxSockets)
                : affordableSockets() / (clustered ? 2 : 1);
    }

    private static int affordableSockets() {
        long sockets = Runtime.getRuntime().maxMemory() / HEAP_PER_SOCKET;
        if (ManagementFactory.getOperatingSystemMXBean() instanceof UnixOperatingSystemMXBean unix) {
            long files = unix.getMaxFileDescriptorCount();
            sockets = Math.min(sockets, Math.max(files / 2, files - SPARE_FILES));
        }
        return (int) Math.min(sockets, OptionChecks.LARGEST);
    }

    RoomLimits roomLimits() {
        return new RoomLimits(
                OptionChecks.positive("--max-actions-per-round", maxActionsPerRound),
                (long) OptionChecks.positive("--max-room-memory", maxRoomMemory) * MIB,
                OptionChecks.positive("--max-broadcasts-per-second", maxBroadcastsPerSecond));
    }
}
