package magicboard.rooms;

import static java.util.Objects.requireNonNullElse;

import java.time.InstantSource;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import magicboard.game.Game;
import magicboard.game.Refusal;
import magicboard.game.RoomEvent;
import magicboard.game.Settings;
import magicboard.game.play.Timekeeper;
import magicboard.game.play.Turn;
import magicboard.protocol.ClientMessage;
import magicboard.protocol.MessageReader;
import magicboard.protocol.RoomCode;
import magicboard.store.Journal;
import magicboard.store.Ownership;
import org.jspecify.annotations.Nullable;

/**
 * The way in to live rooms, from any thread. Methods that return a result block until the events behind it are
 * committed; those for sockets never block.
 */
public final class Rooms implements AutoCloseable {
    /**
     * What a new room starts from.
     *
     * @param series absent for the first room of a new one
     */
    public record Opening(
            Settings settings, String hostHash, @Nullable String series, int seatsMade) {}

    private final Journal journal;

    private final InstantSource clock;
    private final RandomGenerator random;
    private final Loop loop;
    private final Shelf shelf;
    // Each replay holds a whole game in memory.
    private final Semaphore replays = new Semaphore(2, true);
    private final AtomicLong lastId = new AtomicLong();

    /** {@code random} deals the boards, and is used from several threads. */
    public Rooms(Journal journal, Ownership ownership, InstantSource clock, RandomGenerator random, RoomLimits limits) {
        this.journal = journal;

        this.clock = clock;
        this.random = random;
        loop = new Loop(journal, ownership, clock, random, limits);
        shelf = loop.shelf;
    }

    /** Opens a room under a fresh code, and runs the first rule in the same commit. The rule must not refuse. */
    public <T> T open(Opening opening, Function<Turn, T> firstRule) {
        String code = Stream.generate(() -> RoomCode.draw(random))
                .filter(drawn -> !journal.isCodeInUse(drawn))
                .findFirst()
                .orElseThrow();
        Reply<T> reply = new Reply<>();
        loop.offer(() -> {
            try {
                RoomReason.CANNOT_SAVE.refuseIf(shelf.has(code));
                int seats = Math.min(opening.seatsMade(), Settings.MAX_PLAYERS);
                shelf.space.requireForNew(
                        0,
                        Footprint.ofNewRoom(seats, opening.settings().rounds().size()));
            } catch (Refusal refusal) {
                reply.refuse(refusal.reason());
                return;
            }
            long now = shelf.now();
            // Ids grow with time, which keeps the rows of rooms in play close together in the journal's index.
            // The random part keeps nodes apart, but is too short for many rooms in one millisecond.
            long id = lastId.accumulateAndGet(
                    (now << 20) | random.nextInt(1 << 20), (last, drawn) -> Math.max(last + 1, drawn));
            String series = requireNonNullElse(opening.series(), Long.toHexString(id));
            RoomEvent.Opened opened = new RoomEvent.Opened(
                    now, code, series, opening.hostHash(), opening.settings(), opening.seatsMade());
            shelf.run(shelf.add(new Journal.Replayed(id, 0, new Game(opened), now)), room -> {
                room.unsaved.add(opened);
                room.call(firstRule, reply, now);
            });
        });
        return reply.await();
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
            if (game.settings().closedAt(now) && !game.finished() && loop.loader.claim(code)) {
                // A move made just before closing may still be on its way to the disk: let the live room close first.
                run(code, Timekeeper::closeIfDue);
                game = loop.loader.replay(code).game();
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
        return new Uplink() {
            @Override
            public void send(String frame) {
                ClientMessage read = MessageReader.read(frame);
                // A second hello is only refused, so its token need not wait in the queue.
                ClientMessage message = read instanceof ClientMessage.Hello ? new ClientMessage.Hello(null) : read;
                loop.offer(() -> inRoomOf(connection, room -> room.receive(connection, message, shelf.now())));
            }

            @Override
            public void close() {
                loop.execute(() -> inRoomOf(connection, room -> room.part(connection, shelf.now())));
            }
        };
    }

    private void inRoomOf(Connection connection, Consumer<LiveRoom> work) {
        if (connection.room != null) {
            shelf.run(connection.room, work);
        } else if (!connection.ended()) {
            // Behind its hello, which waits for the room to load.
            shelf.with(connection.code, work, connection::abort);
        }
    }

    @Override
    public void close() {
        loop.stop();
    }
}
