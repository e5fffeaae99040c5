package magicboard.rooms;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Random;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import magicboard.store.Database;
import magicboard.store.Ownership;
import magicboard.store.SqlJournal;
import magicboard.testing.TestGame;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OpeningTest {
    @Test
    void roomsOpenedInOneMillisecondWithTheSameLuckAreAllStored(@TempDir Path folder) {
        RandomGenerator unlucky = new Random(1) {
            @Override
            public int nextInt(int bound) {
                return 0;
            }
        };
        InstantSource stopped = InstantSource.fixed(Instant.parse("2030-01-01T09:00:00Z"));
        Opening opening = Opening.first(TestGame.settings("{}"), "host");
        try (Database database = Database.sqlite(folder.resolve("journal.db"));
                Rooms rooms = new Rooms(
                        new SqlJournal(database), Ownership.SOLE, stopped, unlucky, new RoomLimits(100, 1 << 24, 1))) {
            Stream<String> series = Stream.generate(() -> rooms.open(opening, turn -> {}))
                    .map(code -> rooms.glance(code, game -> game.opened().series()));

            assertThat(series.limit(3)).hasSize(3).doesNotHaveDuplicates();
        }
    }
}
