package magicboard.server;

import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One address of one network interface. */
record Nic(String name, InetAddress address, boolean pointToPoint) {
    private static final Pattern VIRTUAL = Pattern.compile(
            "^(docker|br-|bridge|veth|virbr|vmnet|vboxnet|cni|podman|lxc|lxd|u?tun|tap|wg|zt|ppp|ipsec)|virtual|vpn|tailscale|wireguard|vmware|wsl",
            Pattern.CASE_INSENSITIVE);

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

    static Stream<InetAddress> bestFirst(List<Nic> nics) {
        return nics.stream()
                .filter(nic ->
                        nic.address() instanceof Inet4Address && !nic.address().isLinkLocalAddress())
                .sorted(Comparator.comparing(Nic::isVirtual)
                        .thenComparing(nic -> !nic.address().isSiteLocalAddress()))
                .map(Nic::address)
                .distinct();
    }

    // A phone in the room can seldom reach a container bridge or a VPN.
    private boolean isVirtual() {
        return pointToPoint || VIRTUAL.matcher(name).find();
    }
}
