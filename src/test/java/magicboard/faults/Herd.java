package magicboard.faults;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import magicboard.testing.RawSocket;
import magicboard.testing.Site;

/** Many bare sockets that read nothing, and send just enough not to be taken for dead. */
final class Herd implements AutoCloseable {
    private final Site site;
    private final Queue<RawSocket> sockets = new ConcurrentLinkedQueue<>();
    private final ScheduledExecutorService pulse = Executors.newSingleThreadScheduledExecutor();

    interface Deed {
        void doWith(RawSocket socket) throws IOException;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // It catches its own failures.
    Herd(Site site) {
        this.site = site;
        pulse.scheduleWithFixedDelay(
                () -> sockets.forEach(socket -> unlessClosed(socket, open -> open.send(RawSocket.PONG, ""))),
                5,
                5,
                TimeUnit.SECONDS);
    }

    /** A socket that has said hello. */
    RawSocket add(String code, String token) {
        try {
            RawSocket socket = new RawSocket(site, code);
            sockets.add(socket);
            unlessClosed(socket, open -> open.hello(token));
            return socket;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** For a deed that the server may cut short. */
    static void unlessClosed(RawSocket socket, Deed deed) {
        try {
            deed.doWith(socket);
        } catch (IOException closed) {
            // The test counts the closes on the server's side.
        }
    }

    /** For a deed that must go through. */
    static void surely(RawSocket socket, Deed deed) {
        try {
            deed.doWith(socket);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() throws IOException {
        pulse.shutdownNow();
        for (RawSocket socket : sockets) {
            socket.close();
        }
    }
}
