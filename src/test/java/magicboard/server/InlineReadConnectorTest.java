package magicboard.server;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import io.javalin.Javalin;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.IntStream;
import org.eclipse.jetty.io.ManagedSelector;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.thread.strategy.AdaptiveExecutionStrategy;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class InlineReadConnectorTest {
    private final BlockingQueue<String> heard = new LinkedBlockingQueue<>();
    private final HttpClient client = HttpClient.newHttpClient();
    private final Javalin server = Javalin.start(config -> {
        config.jetty.addConnector((jetty, http) -> {
            ServerConnector connector = new InlineReadConnector(jetty, new HttpConnectionFactory(http));
            connector.setHost("127.0.0.1");
            return connector;
        });
        config.routes.get("/", request -> request.result("page"));
        config.routes.ws("/ws", ws -> ws.onMessage(frame -> heard.add(frame.message())));
    });

    @AfterEach
    void stop() {
        server.stop();
    }

    private WebSocket connect() {
        return client.newWebSocketBuilder()
                .buildAsync(URI.create("ws://127.0.0.1:" + server.port() + "/ws"), new WebSocket.Listener() {})
                .join();
    }

    /** Jetty counts the tasks that a selector ran without handing on its own job. */
    private long tasksRunInline() {
        return server.jettyServer().server().getContainedBeans(ManagedSelector.class).stream()
                .mapToLong(selector ->
                        selector.getBean(AdaptiveExecutionStrategy.class).getPCTasksConsumed())
                .sum();
    }

    @Test
    void socketsAreReadOnTheSelectorsThread() throws InterruptedException {
        WebSocket socket = connect();
        for (int i = 0; i < 10; i++) {
            socket.sendText("move", true).join();
            assertThat(heard.poll(20, SECONDS)).isEqualTo("move");
        }

        // The first may be read with the upgrade, and the last may not be counted yet.
        assertThat(tasksRunInline()).isGreaterThanOrEqualTo(8);
    }

    @Test
    void requestsAreNot() throws Exception {
        HttpRequest request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + server.port() + "/"))
                .build();
        for (int i = 0; i < 10; i++) {
            assertThat(client.send(request, HttpResponse.BodyHandlers.ofString())
                            .body())
                    .isEqualTo("page");
        }

        assertThat(tasksRunInline()).isZero();
    }

    @Test
    void messagesThatTakeManyReadsArriveWholeAndInOrder() throws InterruptedException {
        List<String> messages =
                IntStream.range(0, 200).mapToObj(n -> n + "板".repeat(20 * n)).toList();
        WebSocket socket = connect();
        messages.forEach(message -> socket.sendText(message, true).join());

        for (String message : messages) {
            assertThat(heard.poll(20, SECONDS)).isEqualTo(message);
        }
    }
}
