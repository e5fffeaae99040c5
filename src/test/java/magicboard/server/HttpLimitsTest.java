package magicboard.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.common.io.Closer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Stream;
import magicboard.client.Api;
import magicboard.testing.ClassLists;
import magicboard.testing.Crowd;
import magicboard.testing.Scrape;
import magicboard.testing.Site;
import magicboard.testing.TestRoom;
import magicboard.testing.TestServer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HttpLimitsTest {
    private static final String FORWARDED = "X-Forwarded-For";

    @RegisterExtension
    final TestServer server = new TestServer();

    private int open(String body) {
        return server.api().send("POST", "/api/rooms", null, Site.json(body)).status();
    }

    /** Returns how many calls passed before the first 429. */
    private static int untilThrottled(Supplier<Api.Answer> call) {
        return (int) Stream.generate(call)
                .limit(10_000)
                .takeWhile(answer -> answer.status() != 429)
                .count();
    }

    private Api.Answer guess(String... headers) {
        return server.api().send("GET", "/api/rooms/0", null, null, headers);
    }

    private Socket begin(String request) throws IOException {
        Socket tcp = new Socket(InetAddress.getLoopbackAddress(), server.port());
        tcp.setSoTimeout(20_000);
        tcp.getOutputStream().write(request.getBytes(UTF_8));
        return tcp;
    }

    @Test
    void aBodyHoldsAtMostOneMebibyte() throws IOException {
        assertThat(open("{}" + " ".repeat((1 << 20) - 2))).isEqualTo(201);
        try (Socket tcp =
                begin("POST /api/rooms HTTP/1.1\r\nHost: a\r\nConnection: close\r\nContent-Length: 1048577\r\n\r\n")) {
            assertThat(new String(tcp.getInputStream().readAllBytes(), UTF_8))
                    .startsWith("HTTP/1.1 413")
                    .contains("body_too_large");
        }
    }

    @Test
    void aBodyOfNoStatedLengthHasTheSameLimit() throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(URI.create(server.url() + "/api/rooms"))
                .version(HttpClient.Version.HTTP_1_1)
                .POST(HttpRequest.BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(new byte[(1 << 20) + 1])))
                .build();

        assertThat(HttpClient.newHttpClient()
                        .send(request, HttpResponse.BodyHandlers.ofString())
                        .body())
                .contains("body_too_large");
    }

    @Test
    void namesRoundsAndPlayersHaveTheirStatedLimits() {
        assertThat(open("{'title':'" + "x".repeat(60) + "'}")).isEqualTo(201);
        assertThat(open("{'title':'" + "x".repeat(61) + "'}")).isEqualTo(400);
        assertThat(open("{'rounds':[" + "{},".repeat(49) + "{}]}")).isEqualTo(201);
        assertThat(open("{'rounds':[" + "{},".repeat(50) + "{}]}")).isEqualTo(400);

        TestRoom room = server.open("{}");
        room.post("/roster", ClassLists.of("Pupil", 4_999));
        assertThat(room.tryJoin(Map.of("name", "Ada")).status()).isEqualTo(201);
        assertThat(room.tryJoin(Map.of("name", "Ben")).json().path("code").asString())
                .isEqualTo("limit");
    }

    @Test
    void aSchoolBehindOneAddressIsNotThrottled() {
        TestRoom room = server.open("{}");
        Crowd.each(1_000, pupil -> {
            assertThat(guess().status()).as("a slip in typing the code").isEqualTo(404);
            assertThat(room.tryJoin(Map.of("name", "Pupil " + pupil)).status()).isEqualTo(201);
            assertThat(server.api().send("POST", "/api/practice", null, "{}").status())
                    .isEqualTo(201);
        });
    }

    @Test
    void newRoomsFromOneAddressAreLimitedUnlessItHasTheTeacherKey() {
        server.restartWith("--max-rooms-per-second", "1");

        Crowd.each(2_000, room -> assertThat(open("{}")).isEqualTo(201));
        assertThat(untilThrottled(() -> server.api().send("POST", "/api/rooms", null, "{}")))
                .isZero();
        server.pass(Duration.ofSeconds(3));
        assertThat(untilThrottled(() -> server.api().send("POST", "/api/rooms", null, "{}")))
                .isEqualTo(3);
        assertThat(server.open("{}").code()).hasSize(8);
    }

    @Test
    void guessingCodesIsStoppedWhileHoldersOfATokenCarryOn() {
        TestRoom room = server.open("{}");
        String token = room.seat("Ada");

        assertThat(untilThrottled(this::guess)).isEqualTo(2_000);
        assertThat(server.api().send("GET", room.path(""), token, null).status())
                .isEqualTo(200);
        assertThat(server.socket(room.code()).sayHello(null).closeCode()).isEqualTo(1013);
        assertThat(server.connect(room.code(), token).id()).isEqualTo("p1");

        server.pass(Duration.ofSeconds(3));
        assertThat(untilThrottled(this::guess)).isEqualTo(6);
    }

    @Test
    void aSeatAllowsTenWrongPinsAndThenOneInFiveMinutes() {
        TestRoom room = server.open("{'personalLinks':true}");
        room.post("/roster", "Ada");
        Supplier<Api.Answer> guess = () -> room.tryJoin(Map.of("name", "Ada", "pin", "000000"));

        assertThat(untilThrottled(guess)).isEqualTo(10);
        server.jump(Duration.ofSeconds(299));
        assertThat(untilThrottled(guess)).isZero();
        server.jump(Duration.ofSeconds(1));
        assertThat(untilThrottled(guess)).isOne();
    }

    @Test
    void forwardedHeadersFromAnyoneElseChangeNothing() {
        AtomicInteger sent = new AtomicInteger();

        assertThat(untilThrottled(() -> guess(FORWARDED, "192.0.2." + sent.incrementAndGet() % 200)))
                .isEqualTo(2_000);
        assertThat(firstAddress()).startsWith("http://");
    }

    @Test
    void aNamedProxyIsBelievedOnlyAboutTheHopThatItSaw() {
        server.restartWith("--trusted-proxy", "127.0.0.1");
        AtomicInteger sent = new AtomicInteger();

        assertThat(untilThrottled(() -> guess(FORWARDED, "192.0.2." + sent.incrementAndGet() % 200 + ", 198.51.100.1")))
                .isEqualTo(2_000);
        assertThat(Stream.generate(() -> guess(FORWARDED, "198.51.100.2").status())
                        .limit(50))
                .containsOnly(404);
        assertThat(firstAddress()).startsWith("https://");
    }

    private String firstAddress() {
        return server.api()
                .send("GET", "/api/server", null, null, "Host", "board.example.org", "X-Forwarded-Proto", "https")
                .json()
                .at("/addresses/0")
                .asString();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "NONSENSE",
                "GET /%zz HTTP/1.1\r\nHost: a",
                "GET / HTTP/1.1",
                "GET / HTTP/9.9\r\nHost: a",
                "POST /api/rooms HTTP/1.1\r\nHost: a\r\nContent-Length: many",
                "GET /ws/rooms/1 HTTP/1.1\r\nHost: a",
                "GET /ws/rooms/1 HTTP/1.1\r\nHost: a\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 8\r\nSec-WebSocket-Key: a",
                "GET /ws/none HTTP/1.1\r\nHost: a\r\nUpgrade: websocket\r\nSec-WebSocket-Key: a"
            })
    void whatIsNotEvenAGoodRequestGetsOurFormOfError(String request) throws IOException {
        try (Socket tcp = begin(request + "\r\nConnection: close\r\n\r\n")) {
            assertThat(new String(tcp.getInputStream().readAllBytes(), UTF_8))
                    .startsWith("HTTP/1.1 40")
                    .contains("application/json", "\"reason\"")
                    .doesNotContain("Jetty", "Exception");
        }
    }

    @Test
    void requestsWhoseBodiesNeverComeHoldUpNobody() throws IOException {
        TestRoom room = server.open("{}");
        List<Socket> stalled = new ArrayList<>();
        try {
            for (int i = 0; i < 600; i++) {
                stalled.add(begin("POST /api/rooms HTTP/1.1\r\nHost: a\r\nContent-Length: "
                        + (i % 2 == 0 ? 100 : 1_000_000) + "\r\n\r\n{"));
            }
            room.post("/roster", "Ada");
            assertThat(room.join("Ada").id()).isEqualTo("p1");
        } finally {
            for (Socket tcp : stalled) {
                tcp.close();
            }
        }
    }

    @Test
    void anUploadPastTheQueueIsRefusedAndTheServerRecovers() throws IOException {
        String upload = "POST /api/rooms HTTP/1.1\r\nHost: a\r\nConnection: close\r\nContent-Length: 100000\r\n\r\n";
        List<Socket> stalled = new ArrayList<>();
        try (Closer closer = Closer.create()) {
            // Those that are being read, those that may wait, and one more.
            for (int i = 0; i < 16 + 4_096 + 1; i++) {
                stalled.add(closer.register(begin(upload)));
            }

            Socket refused = await().atMost(Duration.ofSeconds(20))
                    .until(() -> firstAnswered(stalled), Optional::isPresent)
                    .orElseThrow();
            assertThat(new String(refused.getInputStream().readAllBytes(), UTF_8))
                    .startsWith("HTTP/1.1 503")
                    .contains("server_full");
            assertThat(open("{}")).as("a small request meanwhile").isEqualTo(201);
        }

        await().atMost(Duration.ofSeconds(20))
                .until(() -> Scrape.of(server).value("magicboard_http_refusals_total") >= stalled.size());
        assertThat(open("{}" + " ".repeat(100_000))).isEqualTo(201);
    }

    private static Optional<Socket> firstAnswered(List<Socket> sockets) throws IOException {
        for (Socket tcp : sockets) {
            if (tcp.getInputStream().available() > 0) {
                return Optional.of(tcp);
            }
        }
        return Optional.empty();
    }

    @Test
    void metricsNeedTheTeacherKeyAndCountWhatHappened() {
        TestRoom room = server.open("{}");
        room.join("Ada");

        assertThat(server.api().send("GET", "/metrics", null, null).status()).isEqualTo(401);
        assertThat(server.api().send("GET", "/metrics", room.hostToken(), null).status())
                .isEqualTo(403);
        Scrape scrape = Scrape.of(server);
        assertThat(scrape.value("magicboard_sockets_open")).isOne();
        assertThat(scrape.value("magicboard_rooms_loaded")).isOne();
        assertThat(scrape.value("magicboard_events_total"))
                .as("opened, seat made, seat taken")
                .isEqualTo(3);
        assertThat(scrape.value("magicboard_commits_seconds_count")).isGreaterThanOrEqualTo(2);
        assertThat(scrape.value("magicboard_http_refusals_total")).isEqualTo(2);
        assertThat(scrape.value("jvm_memory_used_bytes")).isPositive();
        assertThat(scrape.text()).doesNotContain("Ada", room.code());
    }
}
