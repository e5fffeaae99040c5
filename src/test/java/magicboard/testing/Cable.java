package magicboard.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.net.Socket;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import org.apache.commons.io.IOUtils;

/** One connection of a {@link BadNetwork}. */
public final class Cable {
    /** What the client sends, or what the server does. */
    public enum Way {
        UP,
        DOWN
    }

    private final Socket client;
    private final Socket server;
    private final BooleanSupplier blocksWebSockets;
    private final Map<Way, CountDownLatch> holds = new ConcurrentHashMap<>();
    private volatile Set<Way> silenced = Set.of();
    private volatile boolean webSocket;

    Cable(Socket client, Socket server, BooleanSupplier blocksWebSockets) {
        this.client = client;
        this.server = server;
        this.blocksWebSockets = blocksWebSockets;
    }

    void carryOn(Executor threads) {
        threads.execute(() -> carry(Way.UP, client, server));
        threads.execute(() -> carry(Way.DOWN, server, client));
    }

    private void carry(Way way, Socket from, Socket to) {
        byte[] chunk = new byte[16_384];
        try {
            to.setTcpNoDelay(true);
            for (int length; (length = from.getInputStream().read(chunk)) > 0; ) {
                if (way == Way.UP && new String(chunk, 0, length, ISO_8859_1).startsWith("GET /ws/")) {
                    webSocket = true;
                    if (blocksWebSockets.getAsBoolean()) {
                        break;
                    }
                }
                CountDownLatch hold = holds.get(way);
                if (hold != null) {
                    hold.await();
                }
                if (!silenced.contains(way)) {
                    to.getOutputStream().write(chunk, 0, length);
                }
            }
        } catch (IOException | InterruptedException ended) {
            // Ends as a close does.
        }
        // A half-open connection passes on no close either.
        if (silenced.isEmpty()) {
            cut();
        }
    }

    public boolean isWebSocket() {
        return webSocket;
    }

    boolean isWhole() {
        return silenced.isEmpty() && !client.isClosed();
    }

    /** Delays all that goes this way, until {@link #release}. */
    public void hold(Way way) {
        holds.putIfAbsent(way, new CountDownLatch(1));
    }

    public void release(Way way) {
        Optional.ofNullable(holds.remove(way)).ifPresent(CountDownLatch::countDown);
    }

    /** Nothing more goes these ways, and neither end is told. */
    public void silence(Way... ways) {
        silenced = Set.of(ways);
    }

    public void cut() {
        IOUtils.closeQuietly(client, server);
    }
}
