package magicboard.browser;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import magicboard.testing.Browsers;

/** A bad network between a browser and the server, on loopback. It troubles WebSockets only. */
final class Relay implements AutoCloseable {
    private final InetAddress loopback = InetAddress.getLoopbackAddress();
    private final ServerSocket listener = new ServerSocket(0, 0, loopback);
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<Link> links = new CopyOnWriteArrayList<>();
    private volatile CompletableFuture<Boolean> answersMayPass = CompletableFuture.completedFuture(true);
    private volatile boolean blocksWebSockets;

    Relay(int serverPort) throws IOException {
        threads.execute(() -> accept(serverPort));
    }

    String url(String path) {
        return "http://" + Browsers.HOST + ":" + listener.getLocalPort() + path;
    }

    /** Delays whatever the server sends, until {@link #releaseAnswers}. */
    void holdAnswers() {
        answersMayPass = new CompletableFuture<>();
    }

    void releaseAnswers() {
        answersMayPass.complete(true);
    }

    /** The sockets now open carry nothing more, held answers included, and neither end is told. */
    void fallSilent() {
        links.forEach(link -> link.silent = link.webSocket);
        releaseAnswers();
    }

    void blockWebSockets(boolean blocks) {
        blocksWebSockets = blocks;
    }

    private void accept(int serverPort) {
        try {
            while (true) {
                Link link = new Link(listener.accept(), new Socket(loopback, serverPort));
                links.add(link);
                threads.execute(() -> link.pump(link.browser, link.server));
                threads.execute(() -> link.pump(link.server, link.browser));
            }
        } catch (IOException closed) {
            // The test is over.
        }
    }

    @Override
    public void close() throws IOException {
        listener.close();
        releaseAnswers();
        for (Link link : links) {
            link.browser.close();
            link.server.close();
        }
        threads.shutdown();
    }

    private final class Link {
        final Socket browser;
        final Socket server;
        volatile boolean webSocket;
        volatile boolean silent;

        Link(Socket browser, Socket server) {
            this.browser = browser;
            this.server = server;
        }

        void pump(Socket from, Socket to) {
            byte[] chunk = new byte[16_384];
            try (from;
                    to) {
                to.setTcpNoDelay(true);
                for (int length; (length = from.getInputStream().read(chunk)) > 0; ) {
                    if (new String(chunk, 0, length, ISO_8859_1).startsWith("GET /ws/")) {
                        webSocket = true;
                        if (blocksWebSockets) {
                            return;
                        }
                    }
                    if (webSocket && from.equals(server)) {
                        answersMayPass.join();
                    }
                    if (!silent) {
                        to.getOutputStream().write(chunk, 0, length);
                    }
                }
            } catch (IOException closed) {
                // One end has gone, and takes the other with it.
            }
        }
    }
}
