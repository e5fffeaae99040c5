package magicboard.game;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import magicboard.game.play.Turn;
import magicboard.game.view.Doorway;
import magicboard.game.view.Role;
import magicboard.game.view.RoomView;
import magicboard.game.view.Scoreboard;
import magicboard.game.view.SeatRow;
import magicboard.game.view.Standings;
import magicboard.game.view.StandingsFilter;
import magicboard.protocol.Wire;
import magicboard.puzzle.Board;
import magicboard.puzzle.Deal;
import magicboard.report.Debriefs;
import magicboard.report.OwnRounds;
import magicboard.report.Results;
import magicboard.report.Season;
import magicboard.store.Database;
import magicboard.store.Journal;
import magicboard.store.RoomSummary;
import magicboard.store.SqlJournal;
import magicboard.testing.TestGame;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Seeded games of every kind, in which anyone tries anything at any time. */
class RandomGamesTest {
    private static final int STEPS = 250;
    private static final String CLOSING = "'closesAt':'2030-01-01T09:12:00Z'";
    private static final ImmutableList<Settings> KINDS = ImmutableList.of(
            TestGame.settings("{'roundSeconds':30}"),
            TestGame.settings("{'boards':'personal','undo':'free','lateJoin':'open','title':'7B'}"),
            TestGame.settings(
                    "{'pace':'auto','tiebreak':'time','undo':'off','rounds':[{},{'par':1}," + Plans.AC + "]}"),
            TestGame.settings("{'pace':'self','roundSeconds':20,'nicknames':true}"),
            TestGame.settings("{'pace':'self','boards':'same','lateJoin':'ask'," + CLOSING + "}"),
            Settings.practice(Collections.nCopies(20, RoundPlan.ofPar(3)), Settings.Language.EN),
            Settings.daily(
                    new Deal(Board.IN_ORDER, Board.ofRank(77)),
                    Instant.parse("2030-01-01T09:12:00Z"),
                    Settings.Language.ZH));

    static Stream<TestGame> games() {
        return IntStream.range(0, 6 * KINDS.size())
                .mapToObj(seed -> new TestGame(KINDS.get(seed % KINDS.size()), seed));
    }

    /** All that anyone could be shown. */
    private static String everyView(Game game, Turn at) {
        Scoreboard scoreboard = new Scoreboard(game);
        List<Object> views = new ArrayList<>(List.of(
                Doorway.of(game, false, null),
                Results.of(game),
                Debriefs.of(game, at.now()),
                Season.Part.of(game),
                RoomSummary.of(game),
                SeatRow.all(game, at.presence())));
        for (Role role : Role.values()) {
            views.add(RoomView.forOnlooker(game, role, at.now()));
            views.add(new StandingsFilter(game, at.presence(), role, at.now()).page(scoreboard, 0));
        }
        for (Seat seat : game.seats().all()) {
            views.add(RoomView.forPlayer(game, seat, scoreboard, at.now()));
            views.add(OwnRounds.of(game, seat));
            views.add(seat.tokenHash() + "/" + seat.passVersion());
        }
        return Wire.JSON.writeValueAsString(views);
    }

    @Test
    void aRefusedCommandChangesNothing() {
        Set<Reason> reasons = new HashSet<>();
        games().forEach(room -> {
            RandomCommands commands = new RandomCommands(room);
            for (int step = 0; step < STEPS; step++) {
                List<Event> before = room.events();
                try {
                    commands.next();
                } catch (Refusal refusal) {
                    reasons.add(refusal.reason());
                    assertThat(room.events()).as("after %s", refusal.reason()).isEqualTo(before);
                }
            }
            // Nor has anything changed behind the journal's back.
            List<Event> events = room.events();
            Game copy = new Game((RoomEvent.Opened) events.get(0));
            events.stream().skip(1).forEach(copy::apply);
            assertThat(everyView(copy, room.turn())).isEqualTo(everyView(room.game(), room.turn()));
        });

        // The last checks of their commands, which are the likeliest to come after a change.
        assertThat(reasons)
                .contains(
                        GameReason.NO_HINTS_LEFT,
                        GameReason.NAME_TAKEN,
                        GameReason.ROUND_IN_PLAY,
                        GameReason.PAUSED,
                        GameReason.NOT_FINISHED);
    }

    @Test
    void standingsKeptUpOneRowAtATimeAreThoseOfAFreshRanking() {
        games().forEach(room -> {
            RandomCommands commands = new RandomCommands(room);
            for (int step = 0; step < STEPS; step++) {
                commands.nextOrRefused();
                Turn at = room.turn();
                Standings fresh = new StandingsFilter(room.game(), at.presence(), Role.HOST, at.now())
                        .page(new Scoreboard(room.game()), 0);
                assertThat(room.standings(Role.HOST)).isEqualTo(Wire.JSON.valueToTree(fresh));
            }
        });
    }

    @Test
    void aGameReplayedFromItsJournalLooksTheSameToEveryone(@TempDir Path folder) {
        Set<Class<?>> kindsOfEvent = new HashSet<>();
        try (Database database = Database.sqlite(folder.resolve("journal.db"))) {
            Journal journal = new SqlJournal(database);
            games().forEach(room -> playAndReplay(room, journal).forEach(event -> kindsOfEvent.add(event.getClass())));
        }

        assertThat(kindsOfEvent)
                .containsExactlyInAnyOrderElementsOf(Stream.of(Event.class.getPermittedSubclasses())
                        .flatMap(family -> Stream.of(family.getPermittedSubclasses()))
                        .toList());
    }

    static List<Event> playAndReplay(TestGame room, Journal journal) {
        RandomCommands commands = new RandomCommands(room);
        String code = room.game().opened().code();
        int saved = 0;
        int position = 0;
        for (int step = 1; step <= STEPS; step++) {
            commands.nextOrRefused();
            if (step % 50 == 0 && room.events().size() > saved) {
                List<Event> events = room.events();
                Journal.Append append = new Journal.Append(
                        Long.parseLong(code),
                        position++,
                        events.subList(saved, events.size()),
                        RoomSummary.of(room.game()));
                assertThat(journal.commit(List.of(append), room.turn().now())).isEmpty();
                saved = events.size();

                Game replayed = journal.replay(code).orElseThrow().game();
                assertThat(everyView(replayed, room.turn()))
                        .as("room %s", code)
                        .isEqualTo(everyView(room.game(), room.turn()));
            }
        }
        return room.events();
    }
}
