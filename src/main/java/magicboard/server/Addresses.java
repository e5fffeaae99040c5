package magicboard.server;

import java.net.InetAddress;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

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
        return options.publicUrl() != null
                ? List.of(options.publicUrl())
                : reachable().map(address -> BaseUrls.of(address, port)).toList();
    }

    private Stream<InetAddress> reachable() {
        return options.onlyAddress()
                .map(Stream::of)
                .orElseGet(() -> Nic.bestFirst(nics.get()))
                .filter(address -> !address.isLoopbackAddress());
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

    /** This machine's best guess at where others on its network reach the server. */
    public static String guess(ServerOptions options) {
        InetAddress address = new Addresses(options, Nic::ofThisMachine)
                .reachable()
                .findFirst()
                .or(options::onlyAddress)
                .orElse(InetAddress.getLoopbackAddress());
        return BaseUrls.of(address, options.port());
    }
}
