package magicboard.cli.desktop;

import com.google.common.net.InetAddresses;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import magicboard.server.Tokens;

/**
 * A loopback address that leads to a secret one, once. A browser keeps the address that it was started with among its
 * arguments, which every user of the computer can read.
 */
final class OneTimeLink {
    private static final Duration LIFE = Duration.ofMinutes(2);

    private OneTimeLink() {}

    @SuppressWarnings("FutureReturnValueIgnored") // Nothing waits for the listener to stop.
    static URI to(String secretLink) throws IOException {
        InetAddress loopback = InetAddress.getLoopbackAddress();
        HttpServer listener = HttpServer.create(new InetSocketAddress(loopback, 0), 0);
        String path = "/" + Tokens.fresh();
        CompletableFuture<Boolean> spent = new CompletableFuture<>();
        spent.completeOnTimeout(true, LIFE.toMillis(), TimeUnit.MILLISECONDS).thenRunAsync(() -> listener.stop(1));
        listener.createContext(path, exchange -> {
            try (exchange) {
                boolean first = spent.complete(true);
                if (first) {
                    exchange.getResponseHeaders().set("Location", secretLink);
                }
                exchange.sendResponseHeaders(
                        first ? HttpURLConnection.HTTP_SEE_OTHER : HttpURLConnection.HTTP_GONE, -1);
            }
        });
        listener.start();
        return URI.create("http://" + InetAddresses.toUriString(loopback) + ":"
                + listener.getAddress().getPort() + path);
    }
}
