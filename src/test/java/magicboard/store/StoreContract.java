package magicboard.store;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import magicboard.game.Event;
import magicboard.game.Game;
import magicboard.game.Name;
import magicboard.game.RoomEvent;
import magicboard.game.RoundPlan;
import magicboard.game.SeatEvent;
import magicboard.game.Settings;
import magicboard.protocol.Fields;
import magicboard.protocol.SettingsReader;
import magicboard.puzzle.Board;
import magicboard.puzzle.Deal;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the store promises, on whichever database a subclass opens. */
abstract class StoreContract {
    static final long T = 1_800_000_000_000L;

    private @Nullable Database database;

    /** The same data each time within one test. */
    abstract Database open();

    Database database() {
        if (database == null) {
            database = open();
        }
        return database;
    }

    @AfterEach
    void closeDatabase() {
        if (database != null) {
            database.close();
            database = null;
        }
    }

    static Journal.Append opening(long id, String code, String series, Settings settings, String host) {
        RoomEvent.Opened opened = new RoomEvent.Opened(T + id, code, series, host, settings, 0);
        return new Journal.Append(id, 0, List.of(opened), RoomSummary.of(new Game(opened)));
    }

    static Journal.Append lesson(long id) {
        return opening(id, code(id), "series", SettingsReader.read(Fields.parse("{}")), "host");
    }

    static String code(long id) {
        return Long.toString(10_000_000 + id);
    }

    static Journal.Append seating(long id, int position, String name) {
        Event made =
                new SeatEvent.Made(T + 100, "p" + position, new Name(name), new Name("Calm Otter 1" + position), 0);
        return new Journal.Append(id, position, List.of(made), null);
    }

    static List<String> names(Journal journal, long id) {
        return journal.replay(code(id)).orElseThrow().game().seats().all().stream()
                .map(seat -> seat.name().text())
                .toList();
    }

    @Test
    void whatWasCommittedIsThereAfterReopening() {
        Journal journal = new SqlJournal(database());
        journal.commit(List.of(lesson(1), lesson(2)), T);
        journal.commit(List.of(seating(1, 1, "Zoë 李 🙂"), seating(2, 1, "'); DROP TABLE rooms; --")), T);
        closeDatabase();

        Journal reopened = new SqlJournal(database());
        assertThat(names(reopened, 1)).containsExactly("Zoë 李 🙂");
        assertThat(names(reopened, 2)).containsExactly("'); DROP TABLE rooms; --");
        assertThat(reopened.replay(code(1)).orElseThrow().length()).isEqualTo(2);
        assertThat(reopened.replay(code(3))).isEmpty();
    }

    @Test
    void anAppendAtATakenPositionIsTurnedDownAlone() {
        Journal journal = new SqlJournal(database());
        journal.commit(List.of(lesson(1), lesson(2), lesson(3)), T);
        journal.commit(List.of(seating(2, 1, "Ben")), T);

        Set<Long> rejected =
                journal.commit(List.of(seating(1, 1, "Ada"), seating(2, 1, "Intruder"), seating(3, 1, "Cy")), T);

        assertThat(rejected).containsExactly(2L);
        assertThat(List.of(names(journal, 1), names(journal, 2), names(journal, 3)))
                .containsExactly(List.of("Ada"), List.of("Ben"), List.of("Cy"));
    }

    @Test
    void aCodeServesOneRoomAtATimeAndIsFreeOnceThatIsDeleted() {
        Journal journal = new SqlJournal(database());
        journal.commit(List.of(lesson(1)), T);
        journal.commit(List.of(seating(1, 1, "Ada")), T);
        Journal.Append sameCode = opening(2, code(1), "other", SettingsReader.read(Fields.parse("{}")), "host");
        assertThat(journal.commit(List.of(sameCode), T)).containsExactly(2L);

        journal.delete(code(1));

        assertThat(journal.isCodeInUse(code(1))).isFalse();
        assertThat(journal.commit(List.of(sameCode), T)).isEmpty();
        assertThat(names(journal, 1)).isEmpty();
    }

    @Test
    void aRoomWasHeldUntilTheLastHeartbeatOfTheRunThatWroteIt() {
        Journal first = new SqlJournal(database());
        first.commit(List.of(lesson(1)), T);
        first.commit(List.of(), T + 9_000);
        Journal second = new SqlJournal(database());
        second.commit(List.of(), T + 50_000);

        assertThat(second.replay(code(1)).orElseThrow().heldUntil()).isEqualTo(T + 9_000);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "UPDATE journal SET events = '[{\"e\":\"seatMade\",\"name\":\"Ada' WHERE room_id = 1 AND position = 1",
                "UPDATE journal SET events = '[{\"e\":\"fromTheFuture\",\"at\":1}]' WHERE room_id = 1 AND position = 1",
                "DELETE FROM journal WHERE room_id = 1 AND position = 1",
                "DELETE FROM journal WHERE room_id = 1"
            })
    void aDamagedRoomIsUnreadableAndQuotesNoName(String damage) {
        Journal journal = new SqlJournal(database());
        journal.commit(List.of(lesson(1), lesson(2)), T);
        journal.commit(List.of(seating(1, 1, "Ada"), seating(2, 1, "Ben")), T);
        journal.commit(List.of(seating(1, 2, "Cy")), T);
        database().jdbi().useHandle(handle -> handle.execute(damage));

        assertThatThrownBy(() -> journal.replay(code(1)))
                .isInstanceOf(Journal.Unreadable.class)
                .hasNoCause()
                .hasMessageNotContaining("Ada");
        assertThat(names(journal, 2)).containsExactly("Ben");
    }

    @Test
    void theDirectoryListsLessonsNewestFirstAndFindsIdlePractice() {
        Journal journal = new SqlJournal(database());
        Settings practice = Settings.practice(List.of(RoundPlan.ANY_PAIR), Settings.Language.EN);
        journal.commit(
                List.of(
                        lesson(1),
                        lesson(2),
                        opening(3, code(3), "a", practice, ""),
                        opening(4, code(4), "b", practice, "")),
                T);
        journal.commit(List.of(seating(4, 1, "Ada")), T + 2_000);
        Directory directory = new Directory(database());

        assertThat(directory.lessons(0)).extracting(RoomSummary::code).containsExactly(code(2), code(1));
        assertThat(directory.lessons(1)).extracting(RoomSummary::code).containsExactly(code(1));
        assertThat(directory.series("series")).containsExactly(code(1), code(2));
        assertThat(Stream.of("series", "unknown").map(directory::lastRoomId)).containsExactly(2L, 0L);
        assertThat(directory.nextGame(code(1))).contains(code(2));
        assertThat(directory.nextGame(code(2))).isEmpty();
        assertThat(directory.nextGame(code(3))).isEmpty();
        assertThat(directory.find(code(1)).orElseThrow().hostHash()).isEqualTo("host");
        assertThat(directory.idlePractice(T + 1_000)).containsExactly(code(3));
    }

    @Test
    void theFirstDailyDealAndTheFirstSecretAreTheOnesKept() {
        DailyStore store = new DailyStore(database());
        LocalDate day = LocalDate.of(2030, 1, 31);
        Deal first = new Deal(Board.IN_ORDER, Board.IN_ORDER.after("BC"));
        store.keepFirst(day, first);
        database().secret("key", "first");

        assertThat(store.keepFirst(day, new Deal(Board.IN_ORDER, Board.IN_ORDER.after("A"))))
                .isEqualTo(first);
        assertThat(store.latest(5)).containsExactly(Map.entry(day, first));
        assertThat(database().secret("key", "second")).isEqualTo("first");
    }

    @Test
    void aDayRanksEndedTriesAndAllowsOneForEachOwner() {
        Journal journal = new SqlJournal(database());
        Settings daily = Settings.daily(
                new Deal(Board.IN_ORDER, Board.IN_ORDER.after("BC")),
                Instant.ofEpochMilli(T + 1_000_000),
                Settings.Language.EN);
        List<Journal.Append> tries = IntStream.rangeClosed(1, 4)
                .mapToObj(id -> opening(id, code(id), "day", daily, "owner" + id))
                .toList();
        journal.commit(tries, T);
        journal.commit(List.of(ended(tries.get(0), 500), ended(tries.get(1), 1000), ended(tries.get(2), 500)), T);
        DailyStore store = new DailyStore(database());

        assertThat(store.best("day", 50)).extracting(RoomSummary::code).containsExactly(code(2), code(1), code(3));
        assertThat(store.playersByPoints("day")).isEqualTo(Map.of(1000, 1, 500, 2));
        assertThat(store.roomOf("day", "owner4").orElseThrow().code()).isEqualTo(code(4));
        assertThat(journal.commit(List.of(opening(5, code(5), "day", daily, "owner1")), T))
                .containsExactly(5L);
    }

    private static Journal.Append ended(Journal.Append opening, int points) {
        RoomSummary was = requireNonNull(opening.summary());
        RoomSummary now = new RoomSummary(
                was.code(),
                null,
                was.kind(),
                was.pace(),
                was.phase(),
                0,
                1,
                1,
                was.createdAt(),
                was.closesAt(),
                new RoomSummary.DailyResult(new Name("Calm Otter 11"), points, 2));
        return new Journal.Append(
                opening.roomId(), 1, seating(opening.roomId(), 1, "Ada").events(), now);
    }

    @Test
    void aDatabaseFromANewerReleaseIsRefused() {
        database().jdbi().useHandle(handle -> handle.execute("""
                INSERT INTO flyway_schema_history (installed_rank, version, description, type, script, checksum, installed_by, execution_time, success)
                VALUES (99, '99', 'later', 'SQL', 'V99__later.sql', 1, 'x', 1, true)"""));
        closeDatabase();

        assertThatThrownBy(this::open).isInstanceOf(StoreException.class).hasMessageContaining("newer release");
    }
}
