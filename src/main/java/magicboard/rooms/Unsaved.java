package magicboard.rooms;

import java.util.ArrayList;
import java.util.List;
import magicboard.game.Event;
import magicboard.game.Game;
import magicboard.store.Journal;
import magicboard.store.RoomSummary;
import org.jspecify.annotations.Nullable;

/** The events of one room that are applied in memory and wait for the next commit. */
final class Unsaved {
    private final long roomId;
    private final Game game;
    private List<Event> events = new ArrayList<>();
    private int position;
    private @Nullable RoomSummary savedSummary;

    Unsaved(long roomId, int position, Game game) {
        this.roomId = roomId;
        this.position = position;
        this.game = game;
    }

    void add(Event event) {
        events.add(event);
    }

    int size() {
        return events.size();
    }

    boolean isEmpty() {
        return events.isEmpty();
    }

    /** Hands the events over. If they are then not stored, the room has to be dropped. */
    Journal.Append take() {
        RoomSummary summary = RoomSummary.of(game);
        Journal.Append append =
                new Journal.Append(roomId, position++, events, summary.equals(savedSummary) ? null : summary);
        events = new ArrayList<>();
        savedSummary = summary;
        return append;
    }
}
