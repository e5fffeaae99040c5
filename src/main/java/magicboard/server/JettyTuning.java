package magicboard.server;

import io.javalin.config.JettyConfig;
import java.net.InetAddress;
import java.time.Duration;
import org.eclipse.jetty.ee10.websocket.server.config.JettyWebSocketServletContainerInitializer;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.websocket.core.server.WebSocketServerComponents;

/** Everything that reaches below Javalin into Jetty. */
final class JettyTuning {
    private static final int MAX_MESSAGE_BYTES = 4 * 1024;
    // A whole room reconnects at once after an outage; the default of 50 would make most of it wait and retry.
    private static final int ACCEPT_QUEUE = 4_096;

    private JettyTuning() {}

    static void apply(JettyConfig jetty, ServerOptions options) {
        jetty.addConnector((server, http) -> {
            ServerConnector connector = new ServerConnector(server, new HttpConnectionFactory(http));
            InetAddress bind = options.bind();
            connector.setHost(bind == null ? null : bind.getHostAddress());
            connector.setPort(options.port());
            connector.setAcceptQueueSize(ACCEPT_QUEUE);
            return connector;
        });
        jetty.modifyWebSocketServletFactory(sockets -> {
            sockets.setMaxTextMessageSize(MAX_MESSAGE_BYTES);
            sockets.setMaxBinaryMessageSize(MAX_MESSAGE_BYTES);
            // Our own pings would keep Jetty's idle timer from ever firing, so Socket watches for silence itself.
            sockets.setIdleTimeout(Duration.ZERO);
        });
        // Compressing frames this small costs more time and memory than all else that a socket does.
        jetty.modifyServletContextHandler(handler -> JettyWebSocketServletContainerInitializer.configure(
                handler,
                (context, container) -> WebSocketServerComponents.getWebSocketComponents(handler)
                        .getExtensionRegistry()
                        .unregister("permessage-deflate")));
    }
}
