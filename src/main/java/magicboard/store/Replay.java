package magicboard.store;

import java.util.NoSuchElementException;
import magicboard.game.Event;
import magicboard.game.Game;
import magicboard.game.RoomEvent;
import org.jspecify.annotations.Nullable;

/** Rebuilds one game from its rows, a row at a time. */
final class Replay {
    record Row(int position, long runId, String events) {}

    private final String code;
    private @Nullable Game game;
    private int length;
    private long lastRunId;

    Replay(String code) {
        this.code = code;
    }

    void add(Row row) {
        try {
            if (row.position() != length) {
                throw new NoSuchElementException();
            }
            Encoding.readEvents(row.events()).forEach(this::apply);
        } catch (RuntimeException e) {
            throw new Journal.Unreadable(code, length, e);
        }
        length++;
        lastRunId = row.runId();
    }

    private void apply(Event event) {
        if (game == null) {
            game = new Game((RoomEvent.Opened) event);
        } else {
            game.apply(event);
        }
    }

    Game game() {
        if (game == null) {
            throw new Journal.Unreadable(code, 0, new NoSuchElementException());
        }
        return game;
    }

    int length() {
        return length;
    }

    long lastRunId() {
        return lastRunId;
    }
}
