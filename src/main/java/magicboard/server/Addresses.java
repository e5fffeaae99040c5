package magicboard.server;

import static java.util.Objects.requireNonNullElse;

import com.google.common.net.InetAddresses;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out the addresses at which other devices can reach this server. */
public final class Addresses {
    private static final Pattern VIRTUAL = Pattern.compile(
            "^(docker|br-|bridge|veth|virbr|vmnet|vboxnet|cni|podman|lxc|lxd|u?tun|tap|wg|zt|ppp|ipsec)|virtual|vpn|tailscale|wireguard|vmware|wsl",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern PRIVATE_NAME =
            Pattern.compile("[^.]*|.*\\.(local|lan|home|internal|localhost|test|home\\.arpa)");

    /** One address of one network interface. */
    record Nic(String name, InetAddress address, boolean pointToPoint) {
        // A phone in the room can seldom reach a container bridge or a VPN.
        boolean isVirtual() {
            return pointToPoint || VIRTUAL.matcher(name).find();
        }
    }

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
                bind == null || bind.isAnyLocalAddress() ? bestFirst(nics.get()) : Stream.of(bind);
        return addresses
                .filter(address -> !address.isLoopbackAddress())
                .map(address -> url(address, port))
                .toList();
    }

    /** Best first. The address by which a remote caller came is known to work, and the rest are not theirs to know. */
    List<String> from(Caller caller, int port) {
        String host = hostOf(caller.origin());
        boolean cameByLoopback = host.isEmpty()
                || host.equals("localhost")
                || Caller.parse(host)
                        .filter(address -> address.isLoopbackAddress() || address.isAnyLocalAddress())
                        .isPresent();
        if (options.publicUrl() != null || (cameByLoopback && caller.address().isLoopbackAddress())) {
            return fromHere(port);
        }
        // In a container, localhost is the host machine, whose addresses cannot be seen from here.
        return cameByLoopback ? List.of() : List.of(caller.origin());
    }

    private static Stream<InetAddress> bestFirst(List<Nic> nics) {
        return nics.stream()
                .filter(nic ->
                        nic.address() instanceof Inet4Address && !nic.address().isLinkLocalAddress())
                .sorted(Comparator.comparing(Nic::isVirtual)
                        .thenComparing(nic -> !nic.address().isSiteLocalAddress()))
                .map(Nic::address)
                .distinct();
    }

    static String url(InetAddress address, int port) {
        return "http://" + InetAddresses.toUriString(address) + ":" + port;
    }

    /** This machine's best guess at where others on its network reach this port. */
    public static String guess(@Nullable InetAddress bind, int port) {
        boolean bound = bind != null && !bind.isAnyLocalAddress();
        Stream<InetAddress> addresses =
                bound ? Stream.of(bind) : bestFirst(ofThisMachine()).filter(address -> !address.isLoopbackAddress());
        return url(addresses.findFirst().orElse(InetAddress.getLoopbackAddress()), port);
    }

    static boolean isPrivate(String url) {
        String host = hostOf(url);
        return Caller.parse(host)
                .map(Addresses::isPrivate)
                .orElseGet(() -> PRIVATE_NAME.matcher(host).matches());
    }

    private static boolean isPrivate(InetAddress address) {
        byte[] bytes = address.getAddress();
        boolean carrierGrade = bytes.length == 4 && bytes[0] == 100 && (bytes[1] & 0xC0) == 64;
        boolean uniqueLocal = bytes.length == 16 && (bytes[0] & 0xFE) == 0xFC;
        return address.isSiteLocalAddress()
                || address.isLoopbackAddress()
                || address.isLinkLocalAddress()
                || carrierGrade
                || uniqueLocal;
    }

    /** A scheme, a host and perhaps a port, with nothing after them. */
    public static boolean isBaseUrl(String url) {
        return url.matches("https?://[^/?#@]+") && !hostOf(url).isEmpty();
    }

    private static String hostOf(String url) {
        try {
            return requireNonNullElse(new URI(url).getHost(), "").toLowerCase(Locale.ROOT);
        } catch (URISyntaxException e) {
            return "";
        }
    }

    /** Read afresh each time, since a laptop moves between networks. */
    static List<Nic> ofThisMachine() {
        try {
            List<Nic> nics = new ArrayList<>();
            for (NetworkInterface nic : Collections.list(NetworkInterface.getNetworkInterfaces())) {
                if (nic.isUp()) {
                    boolean pointToPoint = nic.isPointToPoint();
                    nic.inetAddresses()
                            .forEach(address -> nics.add(new Nic(nic.getDisplayName(), address, pointToPoint)));
                }
            }
            return nics;
        } catch (SocketException noNetwork) {
            return List.of();
        }
    }
}
