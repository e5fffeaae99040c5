package magicboard.rooms;

import java.time.InstantSource;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import magicboard.game.Game;
import magicboard.game.Refusal;
import magicboard.game.play.Presence;
import magicboard.game.play.Timekeeper;
import magicboard.game.play.Turn;
import magicboard.store.Journal;
import magicboard.store.Ownership;

/**
 * The way in to live rooms, from any thread. Methods that return a result block until the events behind it are
 * committed; those for sockets never block.
 */
public final class Rooms implements AutoCloseable {
    private final Journal journal;

    private final InstantSource clock;
    private final RandomGenerator random;
    private final Opener opener;
    private final Loop loop;
    private final Shelf shelf;
    // Each replay holds a whole game in memory.
    private final Semaphore replays = new Semaphore(2, true);

    /** {@code random} deals the boards, and is used from several threads. */
    public Rooms(Journal journal, Ownership ownership, InstantSource clock, RandomGenerator random, RoomLimits limits) {
        this.journal = journal;

        this.clock = clock;
        this.random = random;

        loop = new Loop(journal, ownership, clock, random, limits);
        shelf = loop.shelf;
        opener = new Opener(journal, loop, random);
    }

    /** Opens a room, and returns its code. The first rule runs in the same commit, and must not refuse. */
    public String open(Opening opening, Consumer<Turn> firstRule) {
        return opener.open(opening, firstRule);
    }

    /** Runs a rule, or a quick query, in the room. What it returns must not refer to the game, which will change. */
    public <T> T call(String code, Function<Turn, T> rule) {
        Reply<T> reply = new Reply<>();
        loop.offer(() -> shelf.with(code, room -> room.call(rule, reply, shelf.now()), reply::refuse));
        return reply.await();
    }

    /** A call by the host whose cost grows with the room. It is refused if the host has asked too much of late. */
    public <T> T command(String code, Function<Turn, T> rule) {
        return call(code, turn -> shelf.roomOf(turn).quota.obey(rule, turn));
    }

    /** Only from within a rule, before it seats anyone: refuses if memory is short. {@code more} may be 0. */
    public void requireSeats(Turn turn, int more) {
        shelf.roomOf(turn).quota.requireSeats(more);
    }

    public void run(String code, Consumer<Turn> rule) {
        call(code, turn -> {
            rule.accept(turn);
            return true;
        });
    }

    /** Runs a quick query on a room that may belong to another node, in which case it is read from the journal. */
    public <T> T glance(String code, Function<Game, T> query) {
        return loop.loader.claim(code) ? call(code, turn -> query.apply(turn.game())) : read(code, query);
    }

    /** Runs a long query on a private copy of the game, replayed from the journal, so that no live room waits. */
    public <T> T read(String code, Function<Game, T> query) {
        replays.acquireUninterruptibly();
        try {
            Game game = loop.loader.replay(code).game();
            long now = clock.millis();
            if (game.settings().closedAt(now) && !game.finished()) {
                if (loop.loader.claim(code)) {
                    // A move made just before closing may still be on its way to the disk: let the live room close
                    // first.
                    run(code, Timekeeper::closeIfDue);
                    game = loop.loader.replay(code).game();
                } else {
                    // Its owner records the closing only when it next loads the room.
                    Timekeeper.closeIfDue(new Turn(game, new Presence(now), now, random, event -> {}));
                }
            }
            return query.apply(game);
        } finally {
            replays.release();
        }
    }

    /** Deletes the room and all its data, without loading it. */
    public void delete(String code) {
        RoomReason.ROOM_MOVING.refuseIf(!loop.loader.claim(code));
        Reply<Boolean> reply = new Reply<>();
        loop.offer(() -> loop.afterPublishing(() -> {
            try {
                journal.delete(code);
                shelf.evict(code, RoomReason.NO_SUCH_ROOM);
                reply.decide(() -> true);
            } finally {
                // If the outcome is uncertain, the journal will tell at the next load.
                shelf.evict(code, RoomReason.CANNOT_SAVE);
                reply.deliver();
            }
        }));
        reply.await();
        journal.scrub();
    }

    /** Whether the loop answers and its commits succeed. It has caught up with the clock by the time this returns. */
    public boolean isHealthy() {
        Reply<Boolean> reply = new Reply<>();
        try {
            loop.offer(() -> loop.afterPublishing(() -> {
                reply.decide(loop.committer::isSaving);
                reply.deliver();
            }));
            return reply.await();
        } catch (Refusal unhealthy) {
            return false;
        }
    }

    /** How much work waits for the loop. */
    public int queued() {
        return loop.queued();
    }

    public Vitals vitals() {
        return loop.vitals();
    }

    /** A socket has said hello. */
    public Uplink connect(String code, Credential credential, Peer peer) {
        Connection connection = new Connection(code, credential, peer);
        loop.offer(() -> shelf.with(code, room -> room.greet(connection, shelf.now()), connection::abort));
        return new LocalUplink(loop, connection);
    }

    @Override
    public void close() {
        loop.stop();
    }
}
