package magicboard.game;

import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import magicboard.puzzle.Deck;
import org.jspecify.annotations.Nullable;

/** The state of one room: the sum of its events. Only events change it, and it is not thread-safe. */
public final class Game {
    private static final int RECENT_SOLVES = 8;

    private final RoomEvent.Opened opened;
    private final Seats seats = new Seats();
    private final PlayClock clock = new PlayClock();
    private final Deck deck = new Deck();
    private final Deque<Attempt> recentSolves = new ArrayDeque<>();
    final List<RoundPlan> plans;
    final List<Round> rounds = new ArrayList<>();
    boolean locked;
    boolean nicknames;

    @Nullable
    Freeze freeze;

    @Nullable
    Long finishedAt;

    @Nullable
    String nextCode;

    private long lastEventAt;

    /**
     * Standings that stand still.
     *
     * @param fromRound the first round that they leave out
     * @param revealedFrom the final ranks from this one down are revealed
     */
    public record Freeze(int fromRound, int revealedFrom) {}

    public Game(RoomEvent.Opened opened) {
        this.opened = opened;
        plans = new ArrayList<>(opened.settings().rounds());
        nicknames = opened.settings().nicknames();
        seats.made = opened.seatsMade();
        lastEventAt = opened.at();
    }

    public void apply(Event event) {
        event.applyTo(this);
        lastEventAt = event.at();
    }

    void noteSolve(Attempt attempt) {
        recentSolves.remove(attempt);
        recentSolves.addFirst(attempt);
        if (recentSolves.size() > RECENT_SOLVES) {
            recentSolves.removeLast();
        }
    }

    void eraseAttempts(Seat seat) {
        recentSolves.removeAll(seat.attempts);
        seat.attempts.forEach(attempt -> attempt.round().forget(attempt));
        seat.attempts.clear();
        seat.finished = false;
    }

    /** The phase of the room as a whole. A self-paced room is one long round until it closes. */
    public Phase phase() {
        Round round = currentRound();
        if (finished()) {
            return Phase.FINISHED;
        } else if (settings().selfPaced()) {
            return Phase.ROUND;
        } else if (round == null) {
            return Phase.LOBBY;
        }
        return round.ended() ? Phase.REVIEW : Phase.ROUND;
    }

    /** The phase as this player has it. */
    public Phase phase(Seat seat) {
        Attempt attempt = seat.latest();
        if (finished() || !settings().selfPaced()) {
            return phase();
        } else if (seat.finished) {
            return Phase.FINISHED;
        } else if (attempt == null) {
            return Phase.LOBBY;
        }
        return attempt.done() ? Phase.REVIEW : Phase.ROUND;
    }

    /** The round that the whole room plays or last played; none in the lobby, or in a self-paced room. */
    public @Nullable Round currentRound() {
        return settings().selfPaced() || rounds.isEmpty() ? null : rounds.get(rounds.size() - 1);
    }

    public int roundNumber() {
        return settings().selfPaced() ? 0 : rounds.size();
    }

    public int roundNumber(Seat seat) {
        return settings().selfPaced() ? seat.attempts.size() : rounds.size();
    }

    /** The seat's attempt at its current round, if it has a part in that round. */
    public @Nullable Attempt currentAttempt(Seat seat) {
        Attempt attempt = seat.latest();
        return attempt != null && attempt.round().number() == roundNumber(seat) ? attempt : null;
    }

    /** The dealt round with this number, or a refusal. */
    public Round round(int number) {
        if (number < 1 || number > rounds.size()) {
            throw GameReason.WRONG_ROUND.refusal(number);
        }
        return rounds.get(number - 1);
    }

    public List<Round> rounds() {
        return Collections.unmodifiableList(rounds);
    }

    /** Every round, dealt or not, with those that the host has added. */
    public List<RoundPlan> plans() {
        return Collections.unmodifiableList(plans);
    }

    public RoomEvent.Opened opened() {
        return opened;
    }

    public String code() {
        return opened.code();
    }

    public Instant createdAt() {
        return Instant.ofEpochMilli(opened.at());
    }

    public Settings settings() {
        return opened.settings();
    }

    public Seats seats() {
        return seats;
    }

    public PlayClock clock() {
        return clock;
    }

    public Deck deck() {
        return deck;
    }

    /** Newest first. */
    public Collection<Attempt> recentSolves() {
        return Collections.unmodifiableCollection(recentSolves);
    }

    public boolean locked() {
        return locked;
    }

    public boolean showsNicknames() {
        return nicknames;
    }

    public @Nullable Freeze freeze() {
        return freeze;
    }

    public boolean finished() {
        return finishedAt != null;
    }

    public @Nullable Long finishedAt() {
        return finishedAt;
    }

    /** The code of the next game in the series. */
    public @Nullable String nextCode() {
        return nextCode;
    }

    public long lastEventAt() {
        return lastEventAt;
    }
}
