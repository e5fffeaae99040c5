package magicboard.server;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.SocketChannel;
import org.eclipse.jetty.io.ManagedSelector;
import org.eclipse.jetty.io.SocketChannelEndPoint;
import org.eclipse.jetty.server.ConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.thread.Invocable.InvocationType;
import org.eclipse.jetty.util.thread.Scheduler;
import org.eclipse.jetty.websocket.core.WebSocketConnection;

/**
 * Reads WebSockets on the selector's own thread, since handing a move to another costs more than the move. So no socket
 * handler may ever block. HTTP requests go to the pool as usual.
 */
final class InlineReadConnector extends ServerConnector {
    InlineReadConnector(Server server, ConnectionFactory http) {
        super(server, http);
    }

    @Override
    protected SocketChannelEndPoint newEndPoint(SocketChannel channel, ManagedSelector selector, SelectionKey key) {
        SocketChannelEndPoint endPoint = new InlineEndPoint(channel, selector, key, getScheduler());
        endPoint.setIdleTimeout(getIdleTimeout());
        return endPoint;
    }

    private static final class InlineEndPoint extends SocketChannelEndPoint {
        private Callback reader = Callback.NOOP;
        // One for good: one for each read would outlive young collections, and lengthen their pauses.
        private final Callback inline =
                Callback.from(InvocationType.NON_BLOCKING, () -> reader.succeeded(), failure -> reader.failed(failure));
        private boolean hasHadTurn;

        InlineEndPoint(SocketChannel channel, ManagedSelector selector, SelectionKey key, Scheduler scheduler) {
            super(channel, selector, key, scheduler);
        }

        private boolean isWebSocket() {
            return getConnection() instanceof WebSocketConnection;
        }

        @Override
        public void fillInterested(Callback onReadable) {
            hasHadTurn = false;
            reader = onReadable;
            super.fillInterested(isWebSocket() ? inline : onReadable);
        }

        // One read a turn; the selector tells if there is more. That spares the read that finds nothing, and keeps a
        // peer that never pauses from holding the thread.
        @Override
        public int fill(ByteBuffer buffer) throws IOException {
            if (hasHadTurn) {
                return 0;
            }
            hasHadTurn = isWebSocket();
            return super.fill(buffer);
        }
    }
}
