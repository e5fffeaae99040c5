package magicboard.testing;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import magicboard.client.Api;
import magicboard.client.RoomSocket;
import magicboard.game.Action;
import magicboard.protocol.Wire;
import magicboard.puzzle.Board;
import magicboard.puzzle.SolutionTable;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** The bots' socket client, with an inbox to wait on. A close arrives as a message of type "closed". */
public final class TestSocket implements RoomSocket.Listener, AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(20);

    private final RoomSocket socket;
    private final BlockingQueue<JsonNode> unread = new LinkedBlockingQueue<>();
    private final List<JsonNode> received = Collections.synchronizedList(new ArrayList<>());
    private volatile JsonNode state = MissingNode.getInstance();
    private @Nullable String token;

    TestSocket(Api api, String code) {
        socket = new RoomSocket(api, code, this);
    }

    @Override
    public void onMessage(JsonNode message) {
        if (message.path("type").asString().equals("state")) {
            state = message;
        }
        received.add(message);
        unread.add(message);
    }

    @Override
    public void onClosed(int code, String reason) {
        onMessage(Wire.JSON.valueToTree(Map.of("type", "closed", "code", code, "reason", reason)));
    }

    public TestSocket sayHello(@Nullable String shown) {
        token = shown;
        socket.hello(shown);
        return this;
    }

    public TestSocket hello(@Nullable String shown) {
        sayHello(shown).next("state");
        return this;
    }

    public String token() {
        return requireNonNull(token);
    }

    /** The player's seat. */
    public String id() {
        return state.path("you").path("id").asString();
    }

    /** The latest state to have arrived, read or not. */
    public JsonNode state() {
        return state;
    }

    /** Everything that has arrived, read or not. */
    public List<JsonNode> received() {
        return List.copyOf(received);
    }

    /** Single quotes stand for double ones. */
    public TestSocket send(String frame) {
        socket.sendText(Site.json(frame));
        return this;
    }

    public TestSocket act(int round, int seq, Action action) {
        socket.act(round, seq, action);
        return this;
    }

    /** Streams moves without waiting, and returns the ack of the last. */
    public JsonNode play(int round, int firstSeq, String line) {
        for (int i = 0; i < line.length(); i++) {
            act(round, firstSeq + i, Action.valueOf(line.substring(i, i + 1)));
        }
        int last = firstSeq + line.length() - 1;
        return next(
                "ack",
                ack -> ack.path("round").asInt() == round && ack.path("seq").asInt() >= last);
    }

    /** A shortest line for the puzzle in the latest state. */
    public String solution() {
        JsonNode puzzle = state.path("puzzle");
        return SolutionTable.solve(
                Board.parse(puzzle.path("start").asString()),
                Board.parse(puzzle.path("goal").asString()));
    }

    /** Waits for the round, and plays these moves and then a shortest line. The detour must lead back to the start. */
    public JsonNode solve(int round, String detour) {
        sync();
        if (state.path("round").asInt() != round) {
            phase("round", round);
        }
        return play(round, 1, detour + solution());
    }

    /** Waits until all that was sent has been answered, and returns the latest state. It marks everything read. */
    public JsonNode sync() {
        send("{'type':'ping'}").next("pong");
        return state;
    }

    /** Sends a message that must be accepted, and returns the state after it. */
    public JsonNode tell(String frame) {
        int before = received.size();
        send(frame).sync();
        assertThat(received().stream().skip(before))
                .noneMatch(message -> message.path("type").asString().equals("error"));
        return state;
    }

    /** Sends a message that must be refused, and returns the error's code. */
    public String refusal(String frame) {
        return send(frame).next("error").path("code").asString();
    }

    public JsonNode phase(String phase, int round) {
        return next(
                "state",
                next -> next.path("phase").asString().equals(phase)
                        && next.path("round").asInt() == round);
    }

    public int closeCode() {
        return next("closed").path("code").asInt();
    }

    public JsonNode next(String type) {
        return next(type, any -> true);
    }

    /** Reads up to the next message of this type that passes the test. */
    public JsonNode next(String type, Predicate<JsonNode> test) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        try {
            for (JsonNode message;
                    (message = unread.poll(deadline - System.nanoTime(), TimeUnit.NANOSECONDS)) != null; ) {
                String arrived = message.path("type").asString();
                if (arrived.equals(type) && test.test(message)) {
                    return message;
                } else if (arrived.equals("closed")) {
                    break;
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        List<JsonNode> all = received();
        throw new AssertionError(
                "No fitting " + type + " came. The last were " + all.subList(Math.max(0, all.size() - 3), all.size()));
    }

    /** Drops the connection with no closing handshake. */
    @Override
    public void close() {
        socket.close();
    }
}
