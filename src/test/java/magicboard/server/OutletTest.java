package magicboard.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.javalin.Javalin;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import magicboard.testing.RawSocket;
import magicboard.testing.Site;
import org.eclipse.jetty.websocket.api.Session;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How much may wait for a peer that does not read, before its socket is cut. */
class OutletTest {
    private static final String FRAME = "x".repeat(1024);

    private final CompletableFuture<Session> session = new CompletableFuture<>();
    private final Javalin server = Javalin.start(config -> {
        config.jetty.host = "127.0.0.1";
        config.jetty.port = 0;
        config.routes.ws("/ws/rooms/{code}", ws -> ws.onConnect(opened -> session.complete(opened.session)));
    });
    private final Site site = new Site() {
        @Override
        public int port() {
            return server.port();
        }
    };

    @AfterEach
    void stop() {
        server.stop();
    }

    @ParameterizedTest(name = "with {0} characters waiting for others, at {1} KiB")
    @CsvSource({"0, 257", "1000000000000, 5"})
    void itIsCutSoonerWhenTheServerIsShortOfMemory(long waitingForOthers, int kibibytes) throws IOException {
        AtomicLong unsentOfAll = new AtomicLong(waitingForOthers);
        List<Long> waitingAtCut = new ArrayList<>();
        try (RawSocket deaf = new RawSocket(site, "any")) {
            assertThat(deaf.handshake()).contains("websocket");
            Outlet outlet = new Outlet(
                    session.orTimeout(20, TimeUnit.SECONDS).join(),
                    unsentOfAll,
                    cause -> waitingAtCut.add(unsentOfAll.get() - waitingForOthers));

            for (int sent = 0; waitingAtCut.isEmpty() && sent < 100_000; sent++) {
                outlet.send(FRAME, false);
            }
        }

        assertThat(waitingAtCut).containsExactly(kibibytes * 1024L);
        await().until(() -> unsentOfAll.get() == waitingForOthers);
    }
}
