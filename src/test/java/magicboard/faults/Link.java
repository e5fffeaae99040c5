package magicboard.faults;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import magicboard.client.RoomSocket;
import magicboard.testing.Site;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A socket that keeps coming back, each time to the next site, as a browser behind a load balancer would. */
final class Link {
    private static final long RETRY_MS = 250;
    private static final long MAX_RETRY_MS = 2_000;

    /** Called with the link's lock held. */
    interface Listener {
        /** {@code first} marks the state that answers a hello. */
        void onState(JsonNode state, boolean first);

        void onOther(JsonNode message);
    }

    /** A close that the client did not choose. */
    record Close(int code, String reason) {}

    private final List<? extends Site> sites;
    private final String code;
    private final String token;
    private final Listener listener;
    private final List<Close> closes = new ArrayList<>();
    private int attempts;
    private @Nullable RoomSocket socket;
    private boolean greeted;
    private boolean probed;
    private long heardAt;
    private long retryMs = RETRY_MS;

    Link(List<? extends Site> sites, int firstSite, String code, String token, Listener listener) {
        this.sites = sites;
        this.attempts = firstSite;
        this.code = code;
        this.token = token;
        this.listener = listener;
        heardAt = nowMs() - RETRY_MS;
    }

    private static long nowMs() {
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime());
    }

    /** Connects, probes a quiet socket or replaces a silent one, as is due. */
    synchronized void tend(Duration patience) {
        long silence = nowMs() - heardAt;
        if (socket == null ? silence >= retryMs : silence >= patience.toMillis()) {
            connect();
        } else if (greeted && !probed && silence >= patience.toMillis() / 3) {
            probed = true;
            send(open -> open.send("ping", Map.of()));
        }
    }

    private void connect() {
        cut();
        int attempt = attempts;
        heardAt = nowMs();
        socket = new RoomSocket(sites.get(attempt % sites.size()).api(), code, new RoomSocket.Listener() {
            @Override
            public void onMessage(JsonNode message) {
                hear(attempt, message);
            }

            @Override
            public void onClosed(int closeCode, String reason) {
                lose(attempt, new Close(closeCode, reason));
            }
        });
        socket.hello(token);
    }

    private synchronized void hear(int attempt, JsonNode message) {
        if (attempt != attempts) {
            return;
        }
        heardAt = nowMs();
        probed = false;
        if (message.path("type").asString().equals("state")) {
            boolean first = !greeted;
            greeted = true;
            listener.onState(message, first);
        } else {
            listener.onOther(message);
        }
    }

    private synchronized void lose(int attempt, Close close) {
        if (attempt == attempts) {
            // A failed attempt to connect is no news.
            if (greeted || close.code() != RoomSocket.BROKEN) {
                closes.add(close);
            }
            retryMs = greeted ? RETRY_MS : Math.min(2 * retryMs, MAX_RETRY_MS);
            cut();
            heardAt = nowMs();
        }
    }

    /** Drops the socket. Whatever still arrives on it is ignored. */
    synchronized void cut() {
        if (socket != null) {
            attempts++;
            socket.close();
            socket = null;
        }
        greeted = false;
    }

    synchronized void send(Consumer<RoomSocket> message) {
        if (socket != null && greeted) {
            message.accept(socket);
        }
    }

    synchronized boolean isUp() {
        return greeted;
    }

    synchronized List<Close> closes() {
        return List.copyOf(closes);
    }
}
