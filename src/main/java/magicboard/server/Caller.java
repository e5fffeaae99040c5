package magicboard.server;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.net.InetAddresses;
import io.javalin.http.Context;
import java.net.InetAddress;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;

/**
 * Where a request really came from.
 *
 * @param origin the scheme and host that the client asked for
 */
record Caller(InetAddress address, String origin) {
    private static final int IPV6_NETWORK_BYTES = 8;

    /** Anyone can send forwarded headers, so they count only from a proxy that the operator has named. */
    static Caller of(Context request, List<InetAddress> trustedProxies) {
        InetAddress address = parse(request.req().getRemoteAddr()).orElseThrow();
        String scheme = request.req().getScheme();
        if (trustedProxies.contains(address) && "https".equals(request.header("X-Forwarded-Proto"))) {
            scheme = "https";
        }
        String chain = String.join(",", Collections.list(request.req().getHeaders("X-Forwarded-For")));
        List<String> hops = Splitter.on(',').trimResults().splitToList(chain);
        for (int hop = hops.size() - 1; hop >= 0 && trustedProxies.contains(address); hop--) {
            address = parse(hops.get(hop)).orElse(address);
        }
        return new Caller(address, scheme + "://" + requireNonNullElse(request.host(), "localhost"));
    }

    /** An address literal. It never asks DNS. */
    static Optional<InetAddress> parse(String literal) {
        String bare = CharMatcher.anyOf("[]").trimFrom(literal).replaceFirst("%.*", "");
        return InetAddresses.isInetAddress(bare) ? Optional.of(InetAddresses.forString(bare)) : Optional.empty();
    }

    /** What limits are counted by. One IPv6 customer has a whole network of addresses. */
    String network() {
        byte[] bytes = address.getAddress();
        return HexFormat.of().formatHex(bytes, 0, Math.min(bytes.length, IPV6_NETWORK_BYTES));
    }
}
