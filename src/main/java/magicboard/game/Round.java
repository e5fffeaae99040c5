package magicboard.game;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import magicboard.puzzle.Deal;
import org.jspecify.annotations.Nullable;

/** A round that has been dealt. In a self-paced room that happens when the first player reaches it. */
public final class Round {
    private final int number;
    private final int par;
    private final @Nullable Deal sharedDeal;
    private final long openedAt;
    private final Set<Attempt> attempts = new LinkedHashSet<>();
    private final Set<Attempt> inPlay = new LinkedHashSet<>();
    int addedSeconds;
    boolean voided;
    private boolean ended;
    private long endedAt;

    Round(int number, int par, @Nullable Deal sharedDeal, long openedAt) {
        this.number = number;
        this.par = par;
        this.sharedDeal = sharedDeal;
        this.openedAt = openedAt;
    }

    void add(Attempt attempt) {
        attempts.add(attempt);
        inPlay.add(attempt);
    }

    void stopWaitingFor(Attempt attempt) {
        inPlay.remove(attempt);
    }

    void forget(Attempt attempt) {
        attempts.remove(attempt);
        inPlay.remove(attempt);
    }

    void end(long playTime) {
        List.copyOf(inPlay).forEach(Attempt::end);
        ended = true;
        endedAt = playTime;
    }

    public int number() {
        return number;
    }

    public int par() {
        return par;
    }

    /** Absent when each player has a deal of their own. */
    public @Nullable Deal sharedDeal() {
        return sharedDeal;
    }

    public Set<Attempt> attempts() {
        return Collections.unmodifiableSet(attempts);
    }

    /** The attempts that are not done. */
    public Set<Attempt> inPlay() {
        return Collections.unmodifiableSet(inPlay);
    }

    /** In play time. */
    public long openedAt() {
        return openedAt;
    }

    /** In play time; meaningful once {@link #ended}. */
    public long endedAt() {
        return endedAt;
    }

    public int addedSeconds() {
        return addedSeconds;
    }

    public boolean ended() {
        return ended;
    }

    public boolean voided() {
        return voided;
    }
}
