package magicboard.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A player's place in a room. Identity is the seat, never the name or the device. */
public final class Seat {
    public enum Status {
        PLAYING,
        /** A latecomer whom the host has yet to admit. */
        WAITING,
        /** On the roster, and not taken. */
        ABSENT,
        /** Carried over from the last game, and kept for its player, who has yet to come to this one. */
        EXPECTED,
        /** Between devices. */
        RELEASED
    }

    private final String id;
    private final Name nickname;
    final List<Attempt> attempts = new ArrayList<>();
    Name name;

    @Nullable
    Name team;

    @Nullable
    String tokenHash;

    Status status = Status.ABSENT;
    boolean onRoster;
    boolean handedOver;
    boolean carriedOver;
    int order;
    long takenAt;
    int passVersion;
    int extraSeconds;
    boolean finished;

    Seat(String id, Name name, Name nickname) {
        this.id = id;
        this.name = name;
        this.nickname = nickname;
    }

    public String id() {
        return id;
    }

    /** Greater than that of any seat made before it. */
    public int order() {
        return order;
    }

    public Name name() {
        return name;
    }

    public Name nickname() {
        return nickname;
    }

    public @Nullable Name team() {
        return team;
    }

    public @Nullable String tokenHash() {
        return tokenHash;
    }

    public Status status() {
        return status;
    }

    /** Whether the seat has a row in the standings. */
    public boolean ranked() {
        return status == Status.PLAYING || status == Status.RELEASED;
    }

    public boolean onRoster() {
        return onRoster;
    }

    /** Whether the host has released it for a device that has yet to come. A seat that its player left is not. */
    public boolean handedOver() {
        return handedOver;
    }

    /** Whether it came from an earlier game, and so may have points in the season. */
    public boolean carriedOver() {
        return carriedOver;
    }

    public long takenAt() {
        return takenAt;
    }

    /** Goes up whenever the seat's pass and PIN are to stop working. */
    public int passVersion() {
        return passVersion;
    }

    public int extraSeconds() {
        return extraSeconds;
    }

    /** In a self-paced room: whether the player has left their last review. */
    public boolean finished() {
        return finished;
    }

    public List<Attempt> attempts() {
        return Collections.unmodifiableList(attempts);
    }

    public @Nullable Attempt latest() {
        return attempts.isEmpty() ? null : attempts.get(attempts.size() - 1);
    }

    public boolean hasPlayed() {
        return attempts.stream().anyMatch(attempt -> attempt.seq() > 0);
    }
}
