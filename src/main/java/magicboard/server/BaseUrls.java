package magicboard.server;

import static java.util.Objects.requireNonNullElse;

import com.google.common.net.InetAddresses;
import java.net.InetAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;
import java.util.regex.Pattern;

/** Addresses of whole servers, such as https://board.example.org, and who can reach them. None of this asks DNS. */
public final class BaseUrls {
    private static final Pattern PRIVATE_NAME =
            Pattern.compile("[^.]*|.*\\.(local|lan|home|internal|localhost|test|home\\.arpa)");

    private BaseUrls() {}

    static String of(InetAddress address, int port) {
        return "http://" + InetAddresses.toUriString(address) + ":" + port;
    }

    /** Whether it leads each device that tries it back to that device. */
    static boolean isLoopback(String url) {
        String host = hostOf(url);
        return host.isEmpty()
                || host.equals("localhost")
                || Caller.parse(host)
                        .filter(address -> address.isLoopbackAddress() || address.isAnyLocalAddress())
                        .isPresent();
    }

    static boolean isPrivate(String url) {
        String host = hostOf(url);
        return Caller.parse(host)
                .map(BaseUrls::isPrivate)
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
    public static boolean isValid(String url) {
        return url.matches("https?://[^/?#@]+") && !hostOf(url).isEmpty();
    }

    private static String hostOf(String url) {
        try {
            return requireNonNullElse(new URI(url).getHost(), "").toLowerCase(Locale.ROOT);
        } catch (URISyntaxException e) {
            return "";
        }
    }
}
