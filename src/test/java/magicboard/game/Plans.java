package magicboard.game;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import magicboard.testing.TestGame;

/** Settings with known boards, so that a test can spell its moves out. */
final class Plans {
    /** Par 2, by AC. */
    static final String AC = "{'start':'12345678','goal':'82754631'}";

    private Plans() {}

    /** Three rounds that AC solves, under these further settings. */
    static TestGame threeRounds(String... settings) {
        String rounds = "'rounds':[" + String.join(",", AC, AC, AC) + "]";
        return new TestGame(
                Stream.concat(Stream.of(rounds), Stream.of(settings)).collect(Collectors.joining(",", "{", "}")));
    }
}
