package magicboard.testing;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** A way to a server through a TCP relay on loopback, whose connections a test can break. */
public final class BadNetwork extends Site implements AutoCloseable {
    private final Site server;
    private final ServerSocket door = new ServerSocket(0, 1_000, InetAddress.getLoopbackAddress());
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<Cable> cables = new CopyOnWriteArrayList<>();
    private volatile boolean blocksWebSockets;

    public BadNetwork(Site server) throws IOException {
        this.server = server;
        threads.execute(this::accept);
    }

    private void accept() {
        try {
            while (true) {
                Cable cable = new Cable(
                        door.accept(), new Socket(door.getInetAddress(), server.port()), () -> blocksWebSockets);
                cables.add(cable);
                cable.carryOn(threads);
            }
        } catch (IOException closed) {
            // The test is over.
        }
    }

    /** The connections that are neither cut nor silenced, oldest first. */
    public List<Cable> cables() {
        return cables.stream().filter(Cable::isWhole).toList();
    }

    public void blockWebSockets(boolean blocks) {
        blocksWebSockets = blocks;
    }

    @Override
    public int port() {
        return door.getLocalPort();
    }

    @Override
    public void close() throws IOException {
        closeClients();
        door.close();
        cables.forEach(Cable::cut);
        threads.shutdownNow();
    }
}
