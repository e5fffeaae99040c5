package magicboard.store;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import magicboard.game.Game;
import magicboard.game.SeatEvent;
import magicboard.game.play.Presence;
import magicboard.game.view.Role;
import magicboard.game.view.RoomView;
import magicboard.game.view.Scoreboard;
import magicboard.game.view.SeatRow;
import magicboard.protocol.Wire;
import magicboard.report.Results;
import magicboard.testing.Site;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/**
 * Every release opens the data of every earlier format, whole. For each format there is a database of varied
 * games, and what its rooms showed when it was written. Those files never change.
 */
class StoredFormatTest {
    @TempDir
    Path folder;

    /** What a room shows with nobody connected, at the time of its last event. */
    static Map<String, Object> views(Game game) {
        long now = game.lastEventAt();
        Scoreboard scoreboard = new Scoreboard(game);
        return Map.of(
                "results", Results.of(game),
                "seats", SeatRow.all(game, new Presence(now)),
                "host", RoomView.forOnlooker(game, Role.HOST, now),
                "players",
                        game.seats().all().stream()
                                .map(seat -> RoomView.forPlayer(game, seat, scoreboard, now))
                                .toList(),
                "secrets",
                        game.seats().all().stream()
                                .map(seat -> seat.tokenHash() + "/" + seat.passVersion())
                                .toList());
    }

    private static InputStream fixture(String name) throws IOException {
        return new GZIPInputStream(
                requireNonNull(StoredFormatTest.class.getResourceAsStream("/formats/" + name + ".gz")));
    }

    @ParameterizedTest
    @ValueSource(ints = 1)
    void aDatabaseOfThisFormatOpensWhole(int format) throws IOException {
        Path file = DataFolder.databaseIn(folder);
        JsonNode rooms;
        try (InputStream data = fixture(format + ".db");
                InputStream shown = fixture(format + ".json")) {
            Files.copy(data, file);
            rooms = Wire.JSON.readTree(shown);
        }

        try (Database database = Database.sqlite(file)) {
            Journal journal = new SqlJournal(database);
            assertThat(rooms).isNotEmpty();
            rooms.forEachEntry((code, shown) -> {
                Game game = journal.replay(code).orElseThrow().game();
                assertStillShown(code, shown, Wire.JSON.readTree(Wire.JSON.writeValueAsString(views(game))));
                assertThat(new Directory(database).find(code).orElseThrow().summary())
                        .isEqualTo(RoomSummary.of(game));
            });
            assertThat(database.secret("teacher key", "a new one")).isEqualTo("the key of format " + format);
            assertThat(new DailyStore(database)
                            .deal(LocalDate.of(2030, 1, 1))
                            .orElseThrow()
                            .solution())
                    .isEqualTo("AC");
        }
    }

    // The one kind of event that the database of format 1 does not hold.
    @Test
    void aSeatThatWasCarriedOverIsReadAsItWasStored() {
        assertThat(Encoding.readEvents(Site.json("[{'e':'expected','at':5,'seat':'p1','tokenHash':'ab'}]")))
                .containsExactly(new SeatEvent.Expected(5, "p1", "ab"));
    }

    // A later release may show more fields, but no other values.
    private static void assertStillShown(String path, JsonNode then, JsonNode now) {
        if (then.isObject()) {
            then.forEachEntry((name, value) -> assertStillShown(path + "." + name, value, now.path(name)));
        } else if (then.isArray()) {
            assertThat(now.size()).as("size of %s", path).isEqualTo(then.size());
            IntStream.range(0, then.size())
                    .forEach(i -> assertStillShown(path + "[" + i + "]", then.path(i), now.path(i)));
        } else {
            assertThat((Object) now).as(path).isEqualTo(then);
        }
    }
}
