package magicboard.testing;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** Many clients acting at once. */
public final class Crowd {
    private static final int AT_ONCE = 24;

    private Crowd() {}

    /** Runs the work for each number below {@code count}, and fails if any of it does. */
    public static void each(int count, IntConsumer work) {
        ExecutorService threads = Executors.newFixedThreadPool(AT_ONCE);
        try {
            IntStream.range(0, count)
                    .mapToObj(i -> CompletableFuture.runAsync(() -> work.accept(i), threads))
                    .toList()
                    .forEach(CompletableFuture::join);
        } finally {
            threads.shutdownNow();
        }
    }
}
