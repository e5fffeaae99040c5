package magicboard.rooms;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import magicboard.game.Reason;
import magicboard.game.Refusal;

/** The answer to a call from another thread. It is decided on the loop, and handed over after the commit. */
final class Reply<T> {
    private static final int PATIENCE_SECONDS = 15;

    private final CompletableFuture<T> future = new CompletableFuture<>();
    private Runnable outcome = () -> refuse(RoomReason.CANNOT_SAVE);

    /** A refusal waits for the commit too: it may rest on events that are not yet stored. */
    void decide(Supplier<T> rule) {
        try {
            T value = rule.get();
            outcome = () -> future.complete(value);
        } catch (Refusal refusal) {
            outcome = () -> future.completeExceptionally(refusal);
        }
    }

    void deliver() {
        outcome.run();
    }

    void refuse(Reason reason) {
        future.completeExceptionally(reason.refusal());
    }

    T await() {
        try {
            return future.orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof Refusal refusal ? refusal : RoomReason.CANNOT_SAVE.refusal();
        }
    }
}
