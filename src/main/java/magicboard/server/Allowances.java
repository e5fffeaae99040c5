package magicboard.server;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import com.google.common.base.Ticker;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.TimeMeter;
import io.github.bucket4j.local.SynchronizationStrategy;
import java.time.Duration;

/** A token bucket for each key, such as an address. Keys that have not been seen for a while are forgotten. */
final class Allowances {
    private static final int MAX_KEYS = 50_000;

    private record Meter(Ticker ticker) implements TimeMeter {
        @Override
        public long currentTimeNanos() {
            return ticker.read();
        }

        @Override
        public boolean isWallClockBased() {
            return false;
        }
    }

    private final LoadingCache<String, Bucket> buckets;

    Allowances(long burst, long refill, Duration period, Ticker ticker) {
        TimeMeter time = new Meter(ticker);
        buckets = Caffeine.newBuilder()
                .ticker(ticker::read)
                .maximumSize(MAX_KEYS)
                .expireAfterAccess(Duration.ofHours(1))
                .build(key -> bucket(burst, refill, period, time));
    }

    static Bucket bucket(long burst, long refill, Duration period, TimeMeter time) {
        return Bucket.builder()
                .withCustomTimePrecision(time)
                // The default makes a new state for each message, which outlives young collections.
                .withSynchronizationStrategy(SynchronizationStrategy.SYNCHRONIZED)
                .addLimit(limit -> limit.capacity(burst).refillGreedy(refill, period))
                .build();
    }

    /** Returns whether there was any left to spend. */
    boolean spend(String key) {
        return requireNonNull(buckets.get(key)).tryConsume(1);
    }

    boolean isSpent(String key) {
        Bucket bucket = buckets.getIfPresent(key);
        return bucket != null && bucket.getAvailableTokens() == 0;
    }
}
