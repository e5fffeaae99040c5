package magicboard.server;

import static java.util.Objects.requireNonNullElse;

import com.google.common.util.concurrent.Striped;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.Map;
import java.util.concurrent.locks.Lock;
import magicboard.game.Settings;
import magicboard.game.play.Series;
import magicboard.protocol.Fields;
import magicboard.rooms.Opening;
import magicboard.rooms.Rooms;
import magicboard.store.Directory;
import org.jspecify.annotations.Nullable;

/** Finishes a game and opens the next of its series. Asking twice, even at once, gives the same room. */
final class PlayAgainRoute {
    private final Door door;
    private final Hosting hosting;
    private final Rooms rooms;
    private final Directory directory;
    private final Striped<Lock> continuing = Striped.lock(64);

    PlayAgainRoute(Door door, Hosting hosting, Rooms rooms, Directory directory) {
        this.door = door;
        this.hosting = hosting;
        this.rooms = rooms;
        this.directory = directory;
    }

    void addTo(RoutesConfig routes) {
        routes.post("/api/rooms/{code}/again", this::playAgain);
    }

    private void playAgain(Context request) {
        Directory.Entry room = door.requireHost(request);
        String code = room.summary().code();
        Settings asked = request.bodyAsBytes().length == 0 ? null : hosting.readSettings(request);
        Lock lock = continuing.get(code);
        lock.lock();
        try {
            // The new room is stored before the old one points to it, so a crash in between strands nobody.
            String next = directory.nextGame(code).orElseGet(() -> openNext(request, code, room.series(), asked));
            rooms.run(code, turn -> Series.pointTo(turn, next));
            request.status(HttpStatus.CREATED).json(Map.of("code", next));
        } finally {
            lock.unlock();
        }
    }

    private String openNext(Context request, String code, String series, @Nullable Settings asked) {
        Settings last = rooms.call(code, turn -> turn.game().settings());
        ServerReason.NOT_A_HOSTED_ROOM.refuseIf(last.kind() != Settings.Kind.LESSON);
        Settings settings = requireNonNullElse(asked, last);
        hosting.countIfStillOpen(request, settings);
        rooms.run(code, Series::conclude);
        long lastRoomId = directory.lastRoomId(series);
        boolean nicknamesChosen =
                asked != null && Fields.parse(request.bodyAsBytes()).has("nicknames");
        return rooms.read(
                code,
                previous -> rooms.open(
                        Opening.after(previous, lastRoomId, settings),
                        turn -> Series.carryOver(turn, previous, nicknamesChosen)));
    }
}
