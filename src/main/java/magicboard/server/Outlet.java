package magicboard.server;

import java.nio.ByteBuffer;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;

/**
 * The sending half of a socket. Jetty would queue without bound for a peer that does not read, and a send that failed
 * would leave a silent gap, so either one cuts the socket. The client then reconnects to a fresh state.
 */
final class Outlet {
    private static final int MAX_UNSENT_CHARS = 256 * 1024;
    private static final int MAX_UNSENT_CHARS_WHEN_SHORT = 4 * 1024;
    private static final long MAX_UNSENT_CHARS_OF_ALL = Runtime.getRuntime().maxMemory() / 32;

    private final Session session;
    private final AtomicLong unsentOfAll;
    private final Consumer<String> noteEnd;
    private final AtomicInteger unsent = new AtomicInteger();
    private final AtomicBoolean cut = new AtomicBoolean();

    /** {@code unsentOfAll} is shared by all of a server's sockets. */
    Outlet(Session session, AtomicLong unsentOfAll, Consumer<String> noteEnd) {
        this.session = session;
        this.unsentOfAll = unsentOfAll;
        this.noteEnd = noteEnd;
    }

    void send(String frame, boolean more) {
        int length = frame.length();
        count(length);
        JettyTuning.sendText(session, frame, more, () -> count(-length));
        // What the network has taken is counted off by now.
        int waiting = unsent.get();
        if (waiting > MAX_UNSENT_CHARS
                || (waiting > MAX_UNSENT_CHARS_WHEN_SHORT && unsentOfAll.get() > MAX_UNSENT_CHARS_OF_ALL)) {
            cut("not_reading");
        }
    }

    private void count(int chars) {
        unsent.addAndGet(chars);
        unsentOfAll.addAndGet(chars);
    }

    void ping() {
        session.sendPing(ByteBuffer.allocate(0), Callback.NOOP);
    }

    void close(int code, String reason) {
        noteEnd.accept(Integer.toString(code));
        session.close(code, reason, Callback.NOOP);
    }

    void cut(String cause) {
        if (!cut.getAndSet(true)) {
            noteEnd.accept(cause);
        }
        session.disconnect();
    }
}
