package magicboard.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Set;
import magicboard.client.Api;
import magicboard.protocol.MessageReader;
import magicboard.testing.Site;
import magicboard.testing.TestRoom;
import magicboard.testing.TestServer;
import magicboard.testing.TestSocket;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tools.jackson.databind.JsonNode;

/** Every route and every message, against everyone who might try it. */
class AccessTest {
    private enum Who {
        NOBODY,
        STRANGER,
        PLAYER,
        HOST,
        OTHER_PLAYER,
        OTHER_HOST,
        TEACHER
    }

    /** {@code status} is what those who are allowed get. */
    private record Route(
            String route,
            Set<Who> allowed,
            int status,
            @Nullable String body) {}

    private static final Set<Who> ANYONE = Set.of(Who.values());
    private static final Set<Who> HOSTS = Set.of(Who.HOST, Who.TEACHER);
    private static final Set<Who> PLAYERS = Set.of(Who.PLAYER);
    private static final Set<Who> TEACHER = Set.of(Who.TEACHER);
    private static final String OWN_TOKEN = "{'token':'" + "t".repeat(32) + "'}";

    private static final ImmutableList<Route> ROUTES = ImmutableList.of(
            get("/", ANYONE),
            get("/join/{code}", ANYONE),
            get("/watch/{code}", ANYONE),
            get("/embed/{code}", ANYONE),
            get("/host", ANYONE),
            get("/host/{code}", ANYONE),
            get("/report/{code}", ANYONE),
            get("/cards/{code}", ANYONE),
            get("/learn", ANYONE),
            get("/practice", ANYONE),
            get("/daily", ANYONE),
            get("/explore", ANYONE),
            get("/static/<path>", ANYONE),
            get("/vendor/lit-html/<path>", ANYONE),
            get("/healthz", ANYONE),
            get("/metrics", TEACHER),
            get("/api/server", ANYONE),
            new Route("POST /api/qr", ANYONE, 200, "{'text':'hello'}"),
            get("/api/explore", TEACHER),
            get("/api/daily", ANYONE),
            get("/api/daily/{day}", ANYONE),
            get("/api/days", ANYONE),
            new Route("POST /api/daily/players", ANYONE, 201, OWN_TOKEN),
            new Route("POST /api/practice", ANYONE, 201, "{}"),
            new Route("POST /api/rooms/{code}/retry", PLAYERS, 201, "{'round':1}"),
            new Route("POST /api/rooms", ANYONE, 201, "{}"),
            get("/api/rooms", TEACHER),
            get("/api/rooms/{code}", ANYONE),
            new Route("POST /api/rooms/{code}/players", ANYONE, 201, OWN_TOKEN),
            new Route("POST /api/rooms/{code}/roster", HOSTS, 200, "Ada\nBen"),
            get("/api/rooms/{code}/summary", HOSTS),
            get("/api/rooms/{code}/seats", HOSTS),
            get("/api/rooms/{code}/cards", HOSTS),
            get("/api/rooms/{code}/cards.csv", HOSTS),
            get("/api/rooms/{code}/results", HOSTS),
            get("/api/rooms/{code}/results.csv", HOSTS),
            get("/api/rooms/{code}/debrief", HOSTS),
            get("/api/rooms/{code}/review", PLAYERS),
            get("/api/rooms/{code}/season", Set.of(Who.PLAYER, Who.HOST, Who.TEACHER)),
            new Route("POST /api/rooms/{code}/again", HOSTS, 201, null),
            new Route("DELETE /api/rooms/{code}", HOSTS, 204, null));

    private static final ImmutableMap<Set<Who>, List<String>> MESSAGES = ImmutableMap.of(
            Set.of(Who.NOBODY, Who.PLAYER, Who.HOST, Who.TEACHER),
            List.of("hello", "ping"),
            Set.of(Who.NOBODY, Who.HOST, Who.TEACHER),
            List.of("page"),
            PLAYERS,
            List.of("move", "undo", "reset", "hint", "giveUp", "next", "leave"),
            HOSTS,
            List.of(
                    "start",
                    "endRound",
                    "pause",
                    "resume",
                    "addTime",
                    "extraTime",
                    "voidRound",
                    "addRound",
                    "lock",
                    "nicknames",
                    "admit",
                    "remove",
                    "rename",
                    "release",
                    "drawTeams",
                    "setTeam",
                    "freeze",
                    "reveal",
                    "skipTo",
                    "finish"));
    // A message ignores the fields that it has no use for.
    private static final String EVERY_FIELD = "'round':1,'seq':1,'move':'A','offset':0,'seconds':5,'par':3,'on':true,"
            + "'player':'p1','name':'Cy','teams':2,'place':1,'top':3";

    @RegisterExtension
    final TestServer server = new TestServer("--daily-zone", "UTC");

    private static Route get(String path, Set<Who> allowed) {
        return new Route("GET " + path, allowed, 200, null);
    }

    private final class Cast {
        final TestRoom room = server.open("{'nicknames':true}");
        final TestRoom other = server.open("{}");
        final String otherPlayer = other.seat("Ada");
        String code = room.code();
        String player = room.seat("Ada");

        @Nullable
        String token(Who who) {
            return switch (who) {
                case NOBODY -> null;
                case STRANGER -> "x".repeat(32);
                case PLAYER -> player;
                case HOST -> room.hostToken();
                case OTHER_PLAYER -> otherPlayer;
                case OTHER_HOST -> other.hostToken();
                case TEACHER -> Site.TEACHER_KEY;
            };
        }

        void movePlayerToAnEndedPracticeRound() {
            JsonNode practice = server.api().post("/api/practice", null, "{}");
            code = practice.path("code").asString();
            player = practice.path("token").asString();
            server.connect(code, player).send("{'type':'next','round':1}").tell("{'type':'giveUp','round':1,'seq':1}");
        }
    }

    @Test
    void theTablesHoldEveryRouteAndMessage() {
        assertThat(ROUTES.stream().map(Route::route))
                .containsExactlyInAnyOrderElementsOf(
                        Routes.of(server.application().server()));
        assertThat(MESSAGES.values().stream().flatMap(List::stream))
                .containsExactlyInAnyOrderElementsOf(MessageReader.types());
    }

    @Test
    void eachRouteAnswersOnlyThoseWhoMayAsk() {
        server.stopClock();
        Cast shared = new Cast();
        for (Route route : ROUTES) {
            for (Who who : Who.values()) {
                boolean allowed = route.allowed().contains(who);
                Cast cast =
                        route.route().endsWith("/retry") || (allowed && route.status() == 204) ? new Cast() : shared;
                if (route.route().endsWith("/retry")) {
                    cast.movePlayerToAnEndedPracticeRound();
                }
                int refusal = who == Who.NOBODY ? 401 : 403;

                assertThat(ask(route, cast, who).status())
                        .as("%s by %s", route.route(), who)
                        .isEqualTo(allowed ? route.status() : refusal);
            }
        }
    }

    private Api.Answer ask(Route route, Cast cast, Who who) {
        List<String> parts = Splitter.on(' ').splitToList(route.route());
        String path = parts.get(1)
                .replace("{code}", cast.code)
                .replace(
                        "{day}",
                        LocalDate.ofInstant(server.now(), ZoneOffset.UTC).toString())
                .replace("lit-html/<path>", "lit-html/lit-html.js")
                .replace("<path>", "messages/refusals.js")
                .replace("/api/explore", "/api/explore?start=12345678&goal=87654321");
        String body = route.body();
        return server.api().send(parts.get(0), path, cast.token(who), body == null ? null : Site.json(body));
    }

    @Test
    void eachMessageIsObeyedOnlyFromThoseWhoMaySendIt() {
        for (Who who : List.of(Who.NOBODY, Who.PLAYER, Who.HOST, Who.TEACHER)) {
            Cast cast = new Cast();
            cast.room.host().tell("{'type':'start','round':1}");
            TestSocket socket = server.connect(cast.code, cast.token(who));
            JsonNode before = cast.room.get("/seats");
            MESSAGES.forEach((allowed, types) -> {
                if (!allowed.contains(who)) {
                    types.forEach(type -> assertThat(refusalsOfRole(socket, type))
                            .as("%s by %s", type, who)
                            .hasSize(1));
                }
            });
            assertThat(cast.room.get("/seats")).isEqualTo(before);

            MESSAGES.forEach((allowed, types) -> {
                if (allowed.contains(who)) {
                    // Leaving closes the socket, so it comes last.
                    types.stream()
                            .filter(type -> !type.equals("leave"))
                            .forEach(type -> assertThat(refusalsOfRole(socket, type))
                                    .as("%s by %s", type, who)
                                    .isEmpty());
                }
            });
            if (who == Who.PLAYER) {
                assertThat(socket.send("{'type':'leave'}").closeCode()).isEqualTo(4002);
            }
        }
    }

    private static List<JsonNode> refusalsOfRole(TestSocket socket, String type) {
        socket.sync();
        int before = socket.received().size();
        socket.send("{'type':'" + type + "'," + EVERY_FIELD + "}");
        if (type.equals("ping")) {
            socket.next("pong");
        }
        socket.sync();
        return socket.received().stream()
                .skip(before)
                .filter(frame -> Set.of("host_only", "players_only")
                        .contains(frame.path("reason").asString()))
                .filter(frame -> frame.path("code").asString().equals("forbidden"))
                .toList();
    }

    @Test
    void anotherRoomsTokenOpensNoSocketAndIsSentNothing() {
        Cast cast = new Cast();
        for (Who who : List.of(Who.STRANGER, Who.OTHER_PLAYER, Who.OTHER_HOST)) {
            TestSocket socket =
                    server.socket(cast.code).sayHello(cast.token(who)).send("{'type':'finish'}");

            assertThat(socket.closeCode()).isEqualTo(4000);
            assertThat(socket.received()).hasSize(1);
        }
        assertThat(server.socket(cast.code).refusal("{'type':'finish'}")).isEqualTo("bad_message");
        assertThat(cast.room.get("").path("phase").asString()).isEqualTo("lobby");
    }

    @Test
    void customBoardsNeedTheTeacherKeyInAFirstGameAndInTheNext() {
        String custom = Site.json("{'rounds':[{'start':'12345678','goal':'87654321'}]}");
        TestRoom room = server.open("{}");

        assertThat(server.api().send("POST", "/api/rooms", null, custom).status())
                .isEqualTo(403);
        assertThat(server.api()
                        .send("POST", room.path("/again"), room.hostToken(), custom)
                        .status())
                .isEqualTo(403);
        assertThat(room.get("").path("phase").asString()).isEqualTo("lobby");
    }

    @Test
    void anOperatorCanReserveHostingAndOpenTheExplorer() {
        server.restartWith("--reserve-hosting", "--open-explorer");
        Api api = server.api();

        assertThat(api.send("POST", "/api/rooms", null, "{}")
                        .json()
                        .path("reason")
                        .asString())
                .isEqualTo("hosting_reserved");
        assertThat(api.send("POST", "/api/rooms", Site.TEACHER_KEY, "{}").status())
                .isEqualTo(201);
        assertThat(api.send("POST", "/api/practice", null, "{}").status()).isEqualTo(201);
        assertThat(api.get("/api/explore?start=12345678&goal=82754631", null)
                        .path("solution")
                        .asString())
                .isEqualTo("AC");
    }
}
