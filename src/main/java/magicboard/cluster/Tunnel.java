package magicboard.cluster;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Stream;
import magicboard.protocol.CloseCode;
import magicboard.protocol.Problem;
import magicboard.rooms.Peer;
import magicboard.rooms.RoomReason;
import magicboard.rooms.Uplink;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.jspecify.annotations.Nullable;

/** One client's socket, continued to its room's owner. Frames pass through unread, and a break at either end cuts both. */
public final class Tunnel implements Uplink, Session.Listener.AutoDemanding {
    // A burst of the client's allowance, and as much again. An owner that takes no more has stalled.
    private static final int MAX_UNSENT_CHARS = 64 * 1024;

    final Runnable cut = () -> end(CloseCode.STOPPING, Problem.nameOf(RoomReason.ROOM_MOVING));
    private final Peer peer;
    private final Consumer<Runnable> onEnd;
    private final List<String> early = new ArrayList<>();
    private final AtomicInteger unsent = new AtomicInteger();
    private @Nullable Session upstream;
    private boolean ended;
    private boolean welcomed;

    Tunnel(Peer peer, Consumer<Runnable> onEnd) {
        this.peer = peer;
        this.onEnd = onEnd;
    }

    @Override
    public void send(String frame) {
        if (unsent.addAndGet(frame.length()) > MAX_UNSENT_CHARS) {
            cut.run();
        } else {
            sendOrKeep(frame);
        }
    }

    private synchronized void sendOrKeep(String frame) {
        if (upstream == null) {
            early.add(frame);
        } else {
            // A failed send fails the session too, which comes back as an error.
            upstream.sendText(frame, Callback.from(() -> unsent.addAndGet(-frame.length()), failure -> {}));
        }
    }

    @Override
    public void close() {
        cut.run();
    }

    private void end(CloseCode code, String reason) {
        Session session;
        synchronized (this) {
            ended = true;
            session = upstream;
        }
        onEnd.accept(cut);
        peer.close(code, reason);
        if (session != null) {
            session.disconnect();
        }
    }

    @Override
    public synchronized void onWebSocketOpen(Session session) {
        upstream = session;
        if (ended) {
            session.disconnect();
        } else {
            early.forEach(this::sendOrKeep);
        }
        early.clear();
    }

    @Override
    public void onWebSocketText(String frame) {
        if (!welcomed) {
            welcomed = true;
            peer.welcomed();
        }
        peer.send(frame);
    }

    @Override
    public void onWebSocketClose(int number, String reason, Callback done) {
        done.succeed();
        Stream.of(CloseCode.values())
                .filter(code -> code.number() == number)
                .findFirst()
                .ifPresentOrElse(code -> end(code, requireNonNullElse(reason, "")), cut);
    }

    @Override
    public void onWebSocketError(Throwable failure) {
        cut.run();
    }
}
