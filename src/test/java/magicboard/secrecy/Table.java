package magicboard.secrecy;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import magicboard.client.Api;
import magicboard.protocol.Wire;
import magicboard.puzzle.Board;
import magicboard.puzzle.Deal;
import magicboard.puzzle.SolutionTable;
import magicboard.testing.TestGame;
import magicboard.testing.TestServer;
import magicboard.testing.TestSocket;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Players who act at random, and everyone who looks on. All that any of them is sent goes past the oracle. */
final class Table {
    private static final ImmutableList<String> ROUTES =
            ImmutableList.of("", "/summary", "/seats", "/results", "/debrief", "/review", "/season");

    private static final class Viewer {
        final String name;
        final String code;
        final @Nullable String token;
        final TestSocket socket;
        int read;

        Viewer(String name, String code, @Nullable String token, TestSocket socket) {
            this.name = name;
            this.code = code;
            this.token = token;
            this.socket = socket;
        }
    }

    final Oracle oracle = new Oracle();
    private final TestServer server;
    private final Random random;
    private final List<Viewer> viewers = new ArrayList<>();
    private final Map<String, Viewer> players = new LinkedHashMap<>();
    private final Map<String, Oracle.Try> current = new HashMap<>();

    Table(TestServer server, Random random) {
        this.server = server;
        this.random = random;
    }

    TestSocket watch(String name, String code, @Nullable String token) {
        Viewer viewer = new Viewer(name, code, token, server.connect(code, token));
        viewers.add(viewer);
        if (token != null) {
            oracle.tokens.add(token);
        }
        return viewer.socket;
    }

    void seat(String name, String code, String token) {
        watch(name, code, token);
        players.put(name, viewers.get(viewers.size() - 1));
    }

    List<String> players() {
        return List.copyOf(players.keySet());
    }

    TestSocket socket(String player) {
        return requireNonNull(players.get(player)).socket;
    }

    Oracle.@Nullable Try current(String player) {
        return current.get(player);
    }

    /** Notes the deal that the player has just been given. */
    void began(String player, int round, boolean shared) {
        JsonNode puzzle = socket(player).sync().path("puzzle");
        Deal deal = new Deal(
                Board.parse(puzzle.path("start").asString()),
                Board.parse(puzzle.path("goal").asString()));
        Oracle.Try begun = new Oracle.Try(player, round, deal, shared);
        oracle.tries.add(begun);
        current.put(player, begun);
    }

    /** One action, most often a good one, which the room may refuse. */
    void act(Oracle.Try played) {
        String best = SolutionTable.solve(played.board(), played.deal.goal());
        String choices = "ABCurhhg";
        char letter = best.isEmpty() || random.nextInt(4) == 0
                ? choices.charAt(random.nextInt(choices.length()))
                : best.charAt(0);
        TestSocket socket = socket(played.player);
        socket.act(played.round, played.seq + 1, TestGame.action(letter)).sync();
        socket.received().stream()
                .filter(frame -> frame.path("type").asString().equals("ack"))
                .filter(ack -> ack.path("round").asInt() == played.round
                        && ack.path("seq").asInt() == played.seq + 1)
                .findFirst()
                .ifPresent(ack -> follow(played, letter, ack));
    }

    private static void follow(Oracle.Try played, char letter, JsonNode ack) {
        played.line = switch (letter) {
            case 'u' -> played.line.substring(0, Math.max(0, played.line.length() - 1));
            case 'r' -> "";
            case 'h', 'g' -> played.line;
            default -> played.line + letter;
        };
        played.lines.add(played.line);
        played.boards.add(played.board());
        if (letter == 'h') {
            played.lines.add(
                    SolutionTable.solve(played.board(), played.deal.goal()).substring(0, 1));
        }
        played.seq++;
        played.points = ack.path("points").asInt();
        played.done = ack.path("done").asBoolean();
    }

    /** Checks the frames that have come since the last look. */
    void checkFrames() {
        // Long enough for live standings to go out.
        server.pass(Duration.ofMillis(250));
        viewers.forEach(viewer -> viewer.socket.send("{'type':'ping'}"));
        for (Viewer viewer : viewers) {
            viewer.socket.next("pong");
            List<JsonNode> frames = viewer.socket.received();
            frames.stream()
                    .skip(viewer.read)
                    .forEach(frame -> oracle.check(
                            viewer.name, frame, frame.path("type").asString().equals("ack")));
            viewer.read = frames.size();
        }
    }

    /** Checks all that each viewer can ask for, on a fresh socket too if that replaces nobody. */
    void checkAnswers() {
        checkFrames();
        for (Viewer viewer : viewers) {
            for (String route : ROUTES) {
                // A host's results are the marks, and a player's review is their own.
                oracle.check(
                        viewer.name,
                        get(viewer, "/api/rooms/" + viewer.code + route).json(),
                        route.equals("/results") || route.equals("/review"));
            }
            oracle.check(viewer.name, get(viewer, "/api/daily").json(), false);
            if (!players.containsKey(viewer.name)) {
                checkSheetAndFreshSocket(viewer);
            }
        }
    }

    private void checkSheetAndFreshSocket(Viewer viewer) {
        String sheet = get(viewer, "/api/rooms/" + viewer.code + "/results.csv").text();
        oracle.check(
                viewer.name, Wire.JSON.valueToTree(Splitter.onPattern("[,\r\n]").splitToList(sheet)), true);
        try (TestSocket fresh = server.connect(viewer.code, viewer.token)) {
            fresh.sync();
            fresh.received().forEach(frame -> oracle.check(viewer.name, frame, false));
        }
    }

    private Api.Answer get(Viewer viewer, String path) {
        return server.api().send("GET", path, viewer.token, null);
    }
}
