package magicboard.server;

import io.javalin.config.JettyConfig;
import java.net.InetAddress;
import java.time.Duration;
import org.eclipse.jetty.ee10.websocket.server.config.JettyWebSocketServletContainerInitializer;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.NetworkConnectionLimit;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.websocket.core.server.WebSocketServerComponents;
import org.eclipse.jetty.websocket.core.util.MethodHolder;

/** What is set below Javalin, in Jetty. */
final class JettyTuning {
    private static final int MAX_MESSAGE_BYTES = 4 * 1024;
    // Jetty allocates this much again for each message that it reads. It holds ten moves.
    private static final int READ_BYTES = 512;
    // A whole room reconnects at once after an outage; the default of 50 would make most of it wait and retry.
    private static final int ACCEPT_QUEUE = 4_096;

    // Linux would let this grow to megabytes for each peer that does not read.
    private static final int SEND_BUFFER_BYTES = 64 * 1024;
    private static final int SPARE_CONNECTIONS = 4_096;

    static {
        // Else each socket gets method handles of its own, and the JVM makes and compiles a class for each busy one.
        System.setProperty(MethodHolder.METHOD_HOLDER_BINDING_PROPERTY, "false");
    }

    private JettyTuning() {}

    static void apply(JettyConfig jetty, ServerOptions options, Errors errors) {
        jetty.modifyServer(server -> {
            server.setHandler(Lanes.chain());
            server.setErrorHandler((request, response, done) -> errors.explainJetty(response, done));
        });
        jetty.addConnector((server, http) -> {
            ServerConnector connector = new InlineReadConnector(server, new HttpConnectionFactory(http));
            InetAddress bind = options.bind();
            connector.setHost(bind == null ? null : bind.getHostAddress());
            connector.setPort(options.port());
            connector.setAcceptQueueSize(ACCEPT_QUEUE);
            connector.setAcceptedSendBufferSize(SEND_BUFFER_BYTES);
            connector.addBean(new NetworkConnectionLimit(options.maxSockets() + SPARE_CONNECTIONS, connector));
            return connector;
        });
        jetty.modifyWebSocketServletFactory(sockets -> {
            sockets.setMaxTextMessageSize(MAX_MESSAGE_BYTES);
            sockets.setInputBufferSize(READ_BYTES);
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
