package magicboard.rooms;

import static java.util.Objects.requireNonNullElse;

import java.util.function.Consumer;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import magicboard.game.Game;
import magicboard.game.Refusal;
import magicboard.game.RoomEvent;
import magicboard.game.play.Turn;
import magicboard.protocol.RoomCode;
import magicboard.store.Journal;

/** Makes new rooms, each with a code and an id that no other has. */
final class Opener {
    private final Journal journal;
    private final Loop loop;
    private final RandomGenerator random;
    private long lastId;

    Opener(Journal journal, Loop loop, RandomGenerator random) {
        this.journal = journal;
        this.loop = loop;
        this.random = random;
    }

    String open(Opening opening, Consumer<Turn> firstRule) {
        String code = Stream.generate(() -> RoomCode.draw(random))
                .filter(drawn -> !journal.isCodeInUse(drawn))
                .findFirst()
                .orElseThrow();
        Reply<String> reply = new Reply<>();
        loop.offer(() -> {
            try {
                shelve(code, opening, firstRule, reply);
            } catch (Refusal refusal) {
                reply.refuse(refusal.reason());
            }
        });
        return reply.await();
    }

    private void shelve(String code, Opening opening, Consumer<Turn> firstRule, Reply<String> reply) {
        Shelf shelf = loop.shelf;
        RoomReason.CANNOT_SAVE.refuseIf(shelf.has(code));
        Opening.Past past = opening.past();
        shelf.space.requireForNew(
                0, Footprint.ofNewRoom(past.seats(), opening.settings().rounds().size()));
        long now = shelf.now();
        long id = nextId(now, past.lastRoomId());
        String series = requireNonNullElse(opening.series(), Long.toHexString(id));
        RoomEvent.Opened opened =
                new RoomEvent.Opened(now, code, series, opening.hostHash(), opening.settings(), past.seatsMade());
        Function<Turn, String> begin = turn -> {
            firstRule.accept(turn);
            return code;
        };
        shelf.run(shelf.add(new Journal.Replayed(id, 0, new Game(opened), now)), room -> {
            room.unsaved.add(opened);
            room.call(begin, reply, now);
        });
    }

    // Ids grow with time, which keeps the rows of rooms in play close together in the journal's index.
    // The random part keeps nodes apart, but is too short for many rooms in one millisecond.
    private long nextId(long now, long after) {
        lastId = Math.max(Math.max(lastId, after) + 1, (now << 20) | random.nextInt(1 << 20));
        return lastId;
    }
}
