package magicboard.client;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import magicboard.game.Action;
import magicboard.protocol.Wire;
import okhttp3.Response;
import okhttp3.WebSocket;
import okhttp3.WebSocketListener;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** One socket to a room. It does not reconnect, and says nothing by itself. */
public final class RoomSocket implements AutoCloseable {
    /** The close code for a socket that broke with no closing handshake. */
    public static final int BROKEN = 1006;

    /** Called on the socket's own thread. */
    public interface Listener {
        void onMessage(JsonNode message);

        void onClosed(int code, String reason);
    }

    private final WebSocket socket;

    public RoomSocket(Api api, String code, Listener listener) {
        AtomicBoolean closed = new AtomicBoolean();
        socket = api.openSocket(code, new WebSocketListener() {
            @Override
            public void onMessage(WebSocket from, String text) {
                listener.onMessage(Wire.JSON.readTree(text));
            }

            @Override
            public void onClosing(WebSocket from, int closeCode, String reason) {
                from.close(1000, null);
                report(closeCode, reason);
            }

            @Override
            public void onFailure(WebSocket from, Throwable failure, @Nullable Response response) {
                report(BROKEN, failure.toString());
            }

            private void report(int closeCode, String reason) {
                if (!closed.getAndSet(true)) {
                    listener.onClosed(closeCode, reason);
                }
            }
        });
    }

    public void hello(@Nullable String token) {
        send("hello", token == null ? Map.of() : Map.of("token", token));
    }

    public void send(String type, Map<String, ?> fields) {
        Map<String, Object> message = new LinkedHashMap<>();
        message.put("type", type);
        message.putAll(fields);
        sendText(Wire.JSON.writeValueAsString(message));
    }

    public void act(int round, int seq, Action action) {
        if (action.move() != null) {
            send("move", Map.of("round", round, "seq", seq, "move", action));
        } else {
            send(Wire.JSON.convertValue(action, String.class), Map.of("round", round, "seq", seq));
        }
    }

    public void sendText(String frame) {
        socket.send(frame);
    }

    /** Drops the connection with no closing handshake. */
    @Override
    public void close() {
        socket.cancel();
    }
}
