package magicboard.server;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.thread.Invocable.InvocationType;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.common.WebSocketSession;
import org.eclipse.jetty.websocket.core.CoreSession;
import org.eclipse.jetty.websocket.core.Frame;
import org.eclipse.jetty.websocket.core.OpCode;

/**
 * The sending half of a socket. Jetty would queue without bound for a peer that does not read, and a send that failed
 * would leave a silent gap, so either one cuts the socket. The client then reconnects to a fresh state.
 */
final class Outlet {
    private static final int MAX_UNSENT_CHARS = 256 * 1024;
    private static final int MAX_UNSENT_CHARS_WHEN_SHORT = 4 * 1024;
    private static final long MAX_UNSENT_CHARS_OF_ALL = Runtime.getRuntime().maxMemory() / 32;

    private final CoreSession session;
    private final AtomicLong unsentOfAll;
    private final Consumer<String> noteEnd;
    private final AtomicInteger unsent = new AtomicInteger();
    private final AtomicBoolean cut = new AtomicBoolean();

    /** {@code unsentOfAll} is shared by all of a server's sockets. */
    Outlet(Session session, AtomicLong unsentOfAll, Consumer<String> noteEnd) {
        this.session = ((WebSocketSession) session).getCoreSession();
        this.unsentOfAll = unsentOfAll;
        this.noteEnd = noteEnd;
    }

    void send(String frame, boolean more) {
        int length = frame.length();
        count(length);
        Callback done = Callback.from(InvocationType.NON_BLOCKING, () -> count(-length), failure -> {
            count(-length);
            session.abort();
        });
        // Only below Jetty's public API can a frame be held back for the next.
        session.sendFrame(new Frame(OpCode.TEXT, frame), done, more);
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
        session.sendFrame(new Frame(OpCode.PING), Callback.NOOP, false);
    }

    void close(int code, String reason) {
        noteEnd.accept(Integer.toString(code));
        session.close(code, reason, Callback.NOOP);
    }

    void cut(String cause) {
        if (!cut.getAndSet(true)) {
            noteEnd.accept(cause);
        }
        session.abort();
    }
}
