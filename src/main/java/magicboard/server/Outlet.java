package magicboard.server;

import java.nio.ByteBuffer;
import java.util.concurrent.atomic.AtomicInteger;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;

/**
 * The sending half of a socket. Jetty would queue without bound for a peer that does not read, and a send that failed
 * would leave a silent gap, so either one cuts the socket. The client then reconnects to a fresh state.
 */
final class Outlet {
    private static final int MAX_UNSENT_CHARS = 256 * 1024;

    private final Session session;
    private final AtomicInteger unsent = new AtomicInteger();

    Outlet(Session session) {
        this.session = session;
    }

    void send(String frame) {
        int length = frame.length();
        if (unsent.getAndAdd(length) > MAX_UNSENT_CHARS) {
            cut();
        } else {
            session.sendText(frame, Callback.from(() -> unsent.addAndGet(-length), failure -> cut()));
        }
    }

    void ping() {
        session.sendPing(ByteBuffer.allocate(0), Callback.NOOP);
    }

    void close(int code, String reason) {
        session.close(code, reason, Callback.NOOP);
    }

    void cut() {
        session.disconnect();
    }
}
