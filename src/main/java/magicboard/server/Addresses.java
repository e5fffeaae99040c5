package magicboard.server;

import java.net.InetAddress;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out the addresses at which other devices can reach this server. */
public final class Addresses {
    private final ServerOptions options;
    private final Supplier<List<Nic>> nics;

    Addresses(ServerOptions options, Supplier<List<Nic>> nics) {
        this.options = options;
        this.nics = nics;
    }

    /** Best first, for someone at the server itself. */
    List<String> fromHere(int port) {
        InetAddress bind = options.bind();
        if (options.publicUrl() != null) {
            return List.of(options.publicUrl());
        }
        Stream<InetAddress> addresses =
                bind == null || bind.isAnyLocalAddress() ? Nic.bestFirst(nics.get()) : Stream.of(bind);
        return addresses
                .filter(address -> !address.isLoopbackAddress())
                .map(address -> BaseUrls.of(address, port))
                .toList();
    }

    /** Best first. The address by which a remote caller came is known to work, and the rest are not theirs to know. */
    List<String> from(Caller caller, int port) {
        boolean cameByLoopback = BaseUrls.isLoopback(caller.origin());
        if (options.publicUrl() != null || (cameByLoopback && caller.address().isLoopbackAddress())) {
            return fromHere(port);
        }
        // In a container, localhost is the host machine, whose addresses cannot be seen from here.
        return cameByLoopback ? List.of() : List.of(caller.origin());
    }

    /** This machine's best guess at where others on its network reach this port. */
    public static String guess(@Nullable InetAddress bind, int port) {
        boolean bound = bind != null && !bind.isAnyLocalAddress();
        Stream<InetAddress> addresses = bound
                ? Stream.of(bind)
                : Nic.bestFirst(Nic.ofThisMachine()).filter(address -> !address.isLoopbackAddress());
        return BaseUrls.of(addresses.findFirst().orElse(InetAddress.getLoopbackAddress()), port);
    }
}
