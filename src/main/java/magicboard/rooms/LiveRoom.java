package magicboard.rooms;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import magicboard.game.Event;
import magicboard.game.Game;
import magicboard.game.Phase;
import magicboard.game.Reason;
import magicboard.game.Seat;
import magicboard.game.play.Presence;
import magicboard.game.play.Seating;
import magicboard.game.play.Timekeeper;
import magicboard.game.play.Turn;
import magicboard.protocol.ClientMessage;
import magicboard.store.Journal;

/** A loaded room: its game, which may be ahead of the journal, and everything that waits for the journal to catch up. */
final class LiveRoom {
    private static final int EVENT_CHARS = 200;

    final long id;
    final Game game;
    final Unsaved unsaved;
    final Quota quota;
    long nextTickAt;
    private final Presence presence;
    private final Mail mail;
    private final Audience audience;
    private final Dispatch dispatch;
    private final RandomGenerator random;
    private final Consumer<Event> recorder = this::record;
    private final List<Reply<?>> replies = new ArrayList<>();
    private long usedAt;
    private boolean dropped;

    LiveRoom(Journal.Replayed stored, RoomLimits limits, Space space, RandomGenerator random, long now) {
        this.id = stored.roomId();
        this.game = stored.game();
        this.random = random;
        unsaved = new Unsaved(id, stored.length(), game);
        presence = new Presence(now);
        Frames frames = new Frames(game, presence);
        mail = new Mail(game, frames);
        audience = new Audience(game, presence, frames, mail);
        quota = new Quota(game, space, limits, audience, mail);
        dispatch = new Dispatch(mail, quota, limits.maxActionsPerRound());
        usedAt = now;
    }

    String code() {
        return game.code();
    }

    private void record(Event event) {
        unsaved.add(event);
        quota.hear(event);
        audience.hear(event);
    }

    /** Runs rules. A phase that they begin is rendered at once, so that nobody misses it if the next follows soon. */
    void play(long now, Consumer<Turn> rules) {
        Phase before = game.phase();
        rules.accept(new Turn(game, presence, now, random, recorder));
        if (game.phase() != before) {
            mail.renderAll(now);
        }
    }

    <T> void call(Function<Turn, T> rule, Reply<T> reply, long now) {
        usedAt = now;
        replies.add(reply);
        play(now, turn -> reply.decide(() -> rule.apply(turn)));
    }

    void greet(Connection connection, long now) {
        connection.room = this;
        Seat seat = connection.credential.seatIn(game);
        if (seat != null) {
            play(now, turn -> Seating.connect(turn, seat));
        }
        audience.greet(connection, now);
    }

    void receive(Connection sender, ClientMessage message, long now) {
        if (!sender.ended()) {
            play(now, turn -> dispatch.handle(turn, sender, message));
        }
    }

    void part(Connection connection, long now) {
        usedAt = now;
        audience.part(connection, now);
    }

    void tick(long now) {
        play(now, Timekeeper::tick);
        audience.refreshStandings();
        quota.footprint.refresh();
    }

    boolean hasWork() {
        return !unsaved.isEmpty() || !mail.isEmpty() || !replies.isEmpty();
    }

    /** Roughly the characters that wait for the next commit, to be written or sent. */
    long backlog() {
        return mail.charsHeld() + (long) unsaved.size() * EVENT_CHARS;
    }

    /** Only after a commit. */
    void publish(long now) {
        mail.deliver(now);
        replies.forEach(Reply::deliver);
        replies.clear();
    }

    /** Ends this copy of the room. Nothing that it had yet to publish is ever sent. */
    void drop(Reason reason) {
        dropped = true;
        quota.footprint.release();
        mail.abort(reason);
        audience.everyone().forEach(connection -> connection.abort(reason));
        replies.forEach(reply -> reply.refuse(reason));
        replies.clear();
    }

    boolean dropped() {
        return dropped;
    }

    boolean isUnattended() {
        return audience.isEmpty() && !hasWork();
    }

    long usedAt() {
        return usedAt;
    }
}
