package magicboard.faults;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.random.RandomGenerator;
import magicboard.testing.Site;
import org.apache.commons.io.IOUtils;

/** A way to a server through a TCP relay on loopback, whose connections a test can break. */
final class FlakyNetwork extends Site implements AutoCloseable {
    private static final int MAX_STALL_MS = 1_500;

    private final Site server;
    private final ServerSocket door = new ServerSocket(0, 1_000, InetAddress.getLoopbackAddress());
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<Wire> live = new CopyOnWriteArrayList<>();
    private final List<Wire> all = new CopyOnWriteArrayList<>();

    FlakyNetwork(Site server) throws IOException {
        this.server = server;
        threads.execute(this::accept);
    }

    private void accept() {
        try {
            while (true) {
                Wire wire = new Wire(door.accept(), new Socket(door.getInetAddress(), server.port()));
                live.add(wire);
                all.add(wire);
                threads.execute(() -> wire.carry(wire.near, wire.far));
                threads.execute(() -> wire.carry(wire.far, wire.near));
            }
        } catch (IOException closed) {
            // The test is over.
        }
    }

    /** Cuts, stalls or silences one connection. */
    void breakOne(RandomGenerator random) {
        List<Wire> wires = List.copyOf(live);
        if (wires.isEmpty()) {
            return;
        }
        Wire wire = wires.get(random.nextInt(wires.size()));
        switch (random.nextInt(4)) {
            case 0 -> wire.cut();
            case 1 -> wire.stallMs.set(random.nextInt(MAX_STALL_MS));
            case 2 -> wire.silence(Set.of(wire.near, wire.far));
            // Moves still arrive, and their acks are lost.
            default -> wire.silence(Set.of(wire.far));
        }
    }

    private final class Wire {
        final Socket near;
        final Socket far;
        final AtomicInteger stallMs = new AtomicInteger();
        private volatile Set<Socket> unheard = Set.of();

        Wire(Socket near, Socket far) {
            this.near = near;
            this.far = far;
        }

        void carry(Socket from, Socket to) {
            byte[] bytes = new byte[4096];
            try {
                to.setTcpNoDelay(true);
                for (int length; (length = from.getInputStream().read(bytes)) > 0; ) {
                    Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(stallMs.getAndSet(0)));
                    if (!unheard.contains(from)) {
                        to.getOutputStream().write(bytes, 0, length);
                    }
                }
            } catch (IOException broken) {
                // Ends as a close does.
            }
            // A half-open connection passes on no close either.
            if (unheard.isEmpty()) {
                cut();
            }
        }

        void silence(Set<Socket> ends) {
            unheard = ends;
            live.remove(this);
        }

        void cut() {
            live.remove(this);
            IOUtils.closeQuietly(near, far);
        }
    }

    @Override
    public int port() {
        return door.getLocalPort();
    }

    @Override
    public void close() throws IOException {
        closeClients();
        door.close();
        all.forEach(Wire::cut);
        threads.shutdownNow();
    }
}
