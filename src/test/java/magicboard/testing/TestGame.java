package magicboard.testing;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import magicboard.game.Action;
import magicboard.game.Attempt;
import magicboard.game.Event;
import magicboard.game.Game;
import magicboard.game.Name;
import magicboard.game.Pupil;
import magicboard.game.Reason;
import magicboard.game.Refusal;
import magicboard.game.RoomEvent;
import magicboard.game.Seat;
import magicboard.game.Settings;
import magicboard.game.play.Enrolment;
import magicboard.game.play.Joining;
import magicboard.game.play.Playing;
import magicboard.game.play.Presence;
import magicboard.game.play.Timekeeper;
import magicboard.game.play.Turn;
import magicboard.game.view.Role;
import magicboard.game.view.RoomView;
import magicboard.game.view.Scoreboard;
import magicboard.game.view.StandingsFilter;
import magicboard.protocol.ClientMessage;
import magicboard.protocol.Fields;
import magicboard.protocol.MessageReader;
import magicboard.protocol.SettingsReader;
import magicboard.protocol.Wire;
import magicboard.puzzle.SolutionTable;
import tools.jackson.databind.JsonNode;

/** A room's rules with no server around them, on a clock that only the test moves. Single quotes stand for double ones. */
public final class TestGame {
    public static final int MAX_ACTIONS = 40;
    private static final long TICK_MS = 250;

    private final List<Event> events = new ArrayList<>();
    private final Game game;
    private final Scoreboard scoreboard;
    private final Presence presence;
    private final RandomGenerator random;
    private long now = Instant.parse("2030-01-01T09:00:00Z").toEpochMilli();
    private int tokens;

    public TestGame(String settings) {
        this(settings(settings), 1);
    }

    public TestGame(Settings settings, int seed) {
        RoomEvent.Opened opened =
                new RoomEvent.Opened(now, "" + (10_000_000 + seed), "series" + seed, "host", settings, 0);
        events.add(opened);
        game = new Game(opened);
        scoreboard = new Scoreboard(game);
        presence = new Presence(now);
        random = new SplittableRandom(seed);
    }

    public static Settings settings(String json) {
        return SettingsReader.read(Fields.parse(Site.json(json)));
    }

    public Game game() {
        return game;
    }

    public List<Event> events() {
        return List.copyOf(events);
    }

    public Turn turn() {
        return new Turn(game, presence, now, random, event -> {
            events.add(event);
            scoreboard.hear(event);
        });
    }

    public String freshToken() {
        return "token" + ++tokens;
    }

    /** Takes a seat, and connects. */
    public Seat join(String name) {
        return connect(Joining.byName(turn(), Name.typed(name), freshToken()));
    }

    public Seat connect(Seat seat) {
        presence.connect(seat.id(), now);
        return seat;
    }

    public void disconnect(Seat seat) {
        presence.disconnect(seat.id(), now);
    }

    /** Each is a name, or a name and a team with a comma between them. */
    public void enrol(String... pupils) {
        Enrolment.enrol(
                turn(),
                Enrolment.distinct(Pupil.withOneSpellingOfEachTeam(Stream.of(pupils)
                        .map(pupil -> Splitter.on(',').splitToList(pupil))
                        .map(cells ->
                                new Pupil(Name.typed(cells.get(0)), cells.size() > 1 ? Name.typed(cells.get(1)) : null))
                        .toList())));
    }

    /** Carries out the host's message of this type and these fields. */
    public void host(String type, String... fields) {
        String frame = Stream.concat(Stream.of("'type':'" + type + "'"), Stream.of(fields))
                .collect(Collectors.joining(",", "{", "}"));
        ((ClientMessage.Control) MessageReader.read(Site.json(frame))).command().carryOut(turn());
    }

    public void host(String type, Seat seat, String... fields) {
        host(
                type,
                Stream.concat(Stream.of("'player':'" + seat.id() + "'"), Stream.of(fields))
                        .toArray(String[]::new));
    }

    public void startRound() {
        host("start", "'round':" + (game.roundNumber() + 1));
    }

    public void endRound() {
        host("endRound", "'round':" + game.roundNumber());
    }

    public void next(Seat seat) {
        Playing.next(turn(), seat, game.roundNumber(seat) + 1);
    }

    public Attempt act(Seat seat, int round, int seq, Action action) {
        return Playing.act(turn(), seat, round, seq, action, MAX_ACTIONS);
    }

    /** Plays A, B and C, with u for undo, r for reset, h for a hint and g for giving up. */
    public Attempt play(Seat seat, String actions) {
        for (char letter : Lists.charactersOf(actions)) {
            Attempt attempt = game.currentAttempt(seat);
            act(seat, Math.max(1, game.roundNumber(seat)), attempt == null ? 1 : attempt.seq() + 1, action(letter));
        }
        return attempt(seat);
    }

    public static Action action(char letter) {
        return switch (letter) {
            case 'u' -> Action.UNDO;
            case 'r' -> Action.RESET;
            case 'h' -> Action.HINT;
            case 'g' -> Action.GIVE_UP;
            default -> Action.valueOf(String.valueOf(letter));
        };
    }

    /** Plays a shortest line from where the player stands. */
    public Attempt solve(Seat seat) {
        Attempt attempt = attempt(seat);
        return play(seat, SolutionTable.solve(attempt.board(), attempt.deal().goal()));
    }

    public Attempt attempt(Seat seat) {
        return requireNonNull(game.currentAttempt(seat));
    }

    /** With the server awake. */
    public void pass(int seconds) {
        for (long end = now + 1000L * seconds; now < end; ) {
            now += TICK_MS;
            Timekeeper.tick(turn());
        }
    }

    /** With the server down. */
    public void outage(int seconds) {
        long since = now;
        now += 1000L * seconds;
        Timekeeper.forgiveOutage(turn(), since);
        Timekeeper.tick(turn());
    }

    public JsonNode state(Seat seat) {
        return Wire.JSON.valueToTree(RoomView.forPlayer(game, seat, scoreboard, now));
    }

    public JsonNode state(Role role) {
        return Wire.JSON.valueToTree(RoomView.forOnlooker(game, role, now));
    }

    public JsonNode standings(Role role) {
        return Wire.JSON.valueToTree(new StandingsFilter(game, presence, role, now).page(scoreboard, 0));
    }

    /** The public rows, each as "rank name points". */
    public List<String> ranking() {
        return rows(standings(Role.SPECTATOR).path("rows"));
    }

    public static List<String> rows(JsonNode rows) {
        return rows.valueStream()
                .map(row -> row.path("rank") + " " + row.path("name").asString() + " " + row.path("points"))
                .toList();
    }

    /** Runs something that must be refused and record nothing, and returns why. */
    public Reason refusal(Runnable command) {
        int before = events.size();
        Refusal refusal = catchThrowableOfType(Refusal.class, command::run);
        assertThat(refusal).as("a refusal").isNotNull();
        assertThat(events).hasSize(before);
        return refusal.reason();
    }
}
