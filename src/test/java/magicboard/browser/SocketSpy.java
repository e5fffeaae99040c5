package magicboard.browser;

import static java.util.Objects.requireNonNull;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.WebSocketFrame;
import java.util.ArrayList;
import java.util.List;

/** What goes over the WebSockets that a page opens from now on. */
final class SocketSpy {
    private final Page page;
    private final List<WebSocketFrame> sent = new ArrayList<>();
    private final List<WebSocketFrame> received = new ArrayList<>();
    private int sockets;

    SocketSpy(Page page) {
        this.page = page;
        page.onWebSocket(socket -> {
            sockets++;
            socket.onFrameSent(sent::add);
            socket.onFrameReceived(received::add);
        });
    }

    int sockets() {
        return sockets;
    }

    long sent(String text) {
        return count(sent, text);
    }

    /** Waits until this many frames with this text have come in all. */
    void awaitReceived(int frames, String text) {
        page.waitForCondition(() -> count(received, text) >= frames);
    }

    private static long count(List<WebSocketFrame> frames, String text) {
        return frames.stream()
                .filter(frame -> requireNonNull(frame.text()).contains(text))
                .count();
    }
}
