package magicboard.faults;

import static java.util.Objects.requireNonNull;
import static magicboard.faults.Waiting.patiently;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import magicboard.protocol.Wire;
import magicboard.testing.Crowd;
import magicboard.testing.Site;
import magicboard.testing.TestRoom;
import tools.jackson.databind.JsonNode;

/**
 * A game that plays itself through any fault: a host who starts round after round, and players who keep their own
 * records. Each of them reconnects to the next of the sites in turn.
 */
final class Lesson implements AutoCloseable {
    /** Every player's name begins so, and every token so, which makes them easy to look for in a log. */
    static final String NAME = "Pupil";

    static final String TOKEN = "a-secret-that-no-log-may-hold-";

    private static final int MOVE_MS = 100;

    private final List<? extends Site> sites;
    private final TestRoom room;
    private final Link host;
    private final List<Witness> players = new CopyOnWriteArrayList<>();
    private final Queue<AssertionError> complaints = new ConcurrentLinkedQueue<>();
    private final ScheduledExecutorService pulse = Executors.newSingleThreadScheduledExecutor();
    private volatile Duration patience = Duration.ofSeconds(30);
    private volatile boolean moving = true;
    private volatile JsonNode hostState = Wire.JSON.createObjectNode();

    /** Opens the room on the first site. In each round a player wanders for up to {@code wander} moves, then solves. */
    @SuppressWarnings("FutureReturnValueIgnored") // If the pulse stops, so do the acks that every test waits for.
    Lesson(List<? extends Site> sites, int size, int wander) {
        this.sites = sites;
        sites.forEach(Site::api);
        room = sites.get(0)
                .open("{'roundSeconds':3600,'boards':'personal','rounds':[" + "{'par':9},".repeat(49) + "{'par':9}]}");
        Crowd.each(size, number -> players.add(seat(number, wander)));
        host = new Link(sites, 0, room.code(), room.hostToken(), new Link.Listener() {
            @Override
            public void onState(JsonNode state, boolean first) {
                hostState = state;
            }

            @Override
            public void onOther(JsonNode message) {}
        });
        pulse.scheduleWithFixedDelay(this::beat, 0, MOVE_MS, TimeUnit.MILLISECONDS);
    }

    private Witness seat(int number, int wander) {
        String name = NAME + " " + number;
        String token = TOKEN + "%04d".formatted(number);
        sites.get(number % sites.size()).api().post(room.path("/players"), null, Map.of("name", name, "token", token));
        return new Witness(
                name,
                listener -> new Link(sites, number, room.code(), token, listener),
                wander,
                new Random(Scale.SEED * 10_000 + number),
                complaints::add);
    }

    private void beat() {
        links().forEach(link -> link.tend(patience));
        if (moving) {
            JsonNode state = hostState;
            if (Set.of("lobby", "review").contains(state.path("phase").asString())) {
                host.send(socket ->
                        socket.send("start", Map.of("round", state.path("round").asInt() + 1)));
            }
            players.forEach(Witness::move);
        }
    }

    private Stream<Link> links() {
        return Stream.concat(Stream.of(host), players.stream().map(player -> player.link));
    }

    /** How long a socket may be silent before it is replaced. */
    Lesson patience(Duration time) {
        patience = time;
        return this;
    }

    TestRoom room() {
        return room;
    }

    int round() {
        return hostState.path("round").asInt();
    }

    /** The moves that the server has acknowledged or shown so far. */
    int confirmed() {
        return players.stream().mapToInt(Witness::confirmed).sum();
    }

    int connected() {
        return (int) players.stream().filter(player -> player.link.isUp()).count();
    }

    /** For each player, the closes that they did not choose, as a code and a reason such as "1013 cannot_save". */
    List<List<String>> closes() {
        return players.stream()
                .map(player -> player.link.closes().stream()
                        .map(close -> close.code() + " " + close.reason())
                        .toList())
                .toList();
    }

    /** Waits until everyone is connected, and this many more moves have been acknowledged. */
    void awaitMoves(int more) {
        int wanted = confirmed() + more;
        awaitSoundly("play going on", () -> connected() == players.size() && confirmed() >= wanted);
    }

    private void awaitSoundly(String what, BooleanSupplier condition) {
        patiently().alias(what).until(() -> !complaints.isEmpty() || condition.getAsBoolean());
        assertThat(complaints).isEmpty();
    }

    /** Finishes the game, and compares its results with every player's record. The first site must be up. */
    void audit() {
        audit(sites.get(0));
    }

    /** Reads the results from this site. */
    void audit(Site reader) {
        moving = false;
        awaitSoundly("every move answered", () -> players.stream().allMatch(Witness::isSettled));
        awaitSoundly("the finish", () -> {
            host.send(socket -> socket.send("finish", Map.of()));
            return hostState.path("phase").asString().equals("finished");
        });
        Map<String, JsonNode> rows = reader.api()
                .get(room.path("/results"), room.hostToken())
                .path("players")
                .valueStream()
                .collect(Collectors.toMap(row -> row.path("name").asString(), row -> row));
        assertThat(rows).hasSameSizeAs(players);
        players.forEach(player -> player.audit(requireNonNull(rows.get(player.name))));
        assertThat(complaints).isEmpty();
        assertThat(closes().stream().flatMap(List::stream))
                .as("closes that say not to come back")
                .noneMatch(close -> close.matches("400[02] .*"));
    }

    @Override
    public void close() {
        pulse.shutdownNow();
        Uninterruptibles.awaitTerminationUninterruptibly(pulse);
        links().forEach(Link::cut);
    }
}
