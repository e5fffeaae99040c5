package magicboard.cli;

import com.google.common.base.Ticker;
import java.security.SecureRandom;
import java.time.InstantSource;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import magicboard.store.Journal;

/**
 * What a server takes from the world outside it, and a test may supply instead.
 *
 * @param ticker measures how long a limit has had to refill, whatever is done to the clock
 * @param random deals boards and draws room codes, from several threads
 * @param aroundJournal may watch or hinder what is written
 */
public record Surroundings(
        InstantSource clock, Ticker ticker, RandomGenerator random, UnaryOperator<Journal> aroundJournal) {
    static Surroundings real() {
        return new Surroundings(
                InstantSource.system(), Ticker.systemTicker(), new SecureRandom(), UnaryOperator.identity());
    }
}
