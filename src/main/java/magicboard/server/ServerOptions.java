package magicboard.server;

import java.net.InetAddress;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What an operator can set about the server's front door.
 *
 * @param bind absent for every interface
 * @param port 0 for any free one
 * @param trustedProxies the only addresses whose forwarded headers count
 */
public record ServerOptions(
        @Nullable InetAddress bind,
        int port,
        @Nullable String publicUrl,
        List<InetAddress> trustedProxies,
        boolean hostingReserved,
        boolean explorerOpen,
        int maxMessagesPerSecond,
        int maxSockets,
        int maxRoomsPerSecond) {

    /** Absent if the server listens on every interface. */
    Optional<InetAddress> onlyAddress() {
        return Optional.ofNullable(bind).filter(address -> !address.isAnyLocalAddress());
    }
}
