package magicboard.server;

import static java.util.Objects.requireNonNullElse;

import com.google.common.primitives.Ints;
import com.google.common.util.concurrent.Striped;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.time.InstantSource;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.Lock;
import magicboard.game.RoomEvent;
import magicboard.game.Settings;
import magicboard.game.play.Series;
import magicboard.game.view.Doorway;
import magicboard.protocol.Fields;
import magicboard.protocol.SettingsReader;
import magicboard.protocol.ShapeReason;
import magicboard.rooms.Credential;
import magicboard.rooms.Opening;
import magicboard.rooms.Rooms;
import magicboard.store.Directory;
import org.jspecify.annotations.Nullable;

/** Opening, finding, continuing and deleting rooms. */
final class RoomRoutes {
    private final ServerOptions options;
    private final Door door;
    private final Rooms rooms;
    private final Directory directory;
    private final InstantSource clock;
    private final Striped<Lock> continuing = Striped.lock(64);

    RoomRoutes(ServerOptions options, Door door, Rooms rooms, Directory directory, InstantSource clock) {
        this.options = options;
        this.door = door;
        this.rooms = rooms;
        this.directory = directory;
        this.clock = clock;
    }

    void addTo(RoutesConfig routes) {
        routes.post("/api/rooms", this::open);
        routes.get("/api/rooms", this::list);
        routes.get("/api/rooms/{code}", this::doorway);
        routes.get(
                "/api/rooms/{code}/summary",
                request -> request.json(door.requireHost(request).summary().at(clock.instant())));
        routes.delete("/api/rooms/{code}", this::delete);
        routes.post("/api/rooms/{code}/again", this::playAgain);
    }

    private void open(Context request) {
        ServerReason.HOSTING_RESERVED.refuseIf(
                options.hostingReserved() && !door.credential(request).teacher());
        Settings settings = readSettings(request);
        countIfStillOpen(request, settings);
        String hostToken = Tokens.fresh();
        String code = rooms.open(new Opening(settings, Tokens.hash(hostToken), null, 0), turn -> {});
        request.status(HttpStatus.CREATED).json(Map.of("code", code, "hostToken", hostToken));
    }

    private Settings readSettings(Context request) {
        Settings settings = SettingsReader.read(Fields.parse(request.bodyAsBytes()));
        ServerReason.CUSTOM_BOARDS_RESERVED.refuseIf(
                settings.hasCustomBoards() && !door.credential(request).teacher());
        return settings;
    }

    private void countIfStillOpen(Context request, Settings settings) {
        ShapeReason.CLOSING_PAST.refuseIf(settings.closedAt(clock.millis()));
        door.countNewRoom(request);
    }

    private void list(Context request) {
        door.requireTeacher(request);
        Integer offset = Ints.tryParse(requireNonNullElse(request.queryParam("offset"), "0"));
        if (offset == null || offset < 0) {
            throw ShapeReason.NOT_IN_RANGE.refusal("offset", 0, Integer.MAX_VALUE);
        }
        request.json(Map.of(
                "rooms",
                directory.lessons(offset).stream()
                        .map(room -> room.at(clock.instant()))
                        .toList()));
    }

    private void doorway(Context request) {
        Credential credential = door.credential(request);
        boolean guessing = door.isGuessing(door.caller(request));
        ServerReason.TOO_MANY_WRONG_CODES.refuseIf(guessing && credential.tokenHash() == null);
        request.json(rooms.<Doorway>call(Door.code(request), turn -> {
            ServerReason.TOO_MANY_WRONG_CODES.refuseIf(guessing && !credential.belongsIn(turn.game()));
            return Doorway.of(turn.game());
        }));
    }

    private void delete(Context request) {
        rooms.delete(door.hostedCode(request));
        request.status(HttpStatus.NO_CONTENT);
    }

    private void playAgain(Context request) {
        String code = door.hostedCode(request);
        Settings asked = request.bodyAsBytes().length == 0 ? null : readSettings(request);
        Lock lock = continuing.get(code);
        lock.lock();
        try {
            request.status(HttpStatus.CREATED).json(Map.of("code", nextGame(request, code, asked)));
        } finally {
            lock.unlock();
        }
    }

    // The new room is stored before the old one points to it, so a crash in between strands nobody.
    private String nextGame(Context request, String code, @Nullable Settings asked) {
        Optional<String> existing =
                rooms.call(code, turn -> Optional.ofNullable(turn.game().nextCode()));
        RoomEvent.Opened opened = rooms.call(code, turn -> turn.game().opened());
        // The next room may have been deleted, and its code given to a stranger's.
        if (existing.filter(directory.series(opened.series())::contains).isPresent()) {
            return existing.orElseThrow();
        }
        ServerReason.NOT_A_HOSTED_ROOM.refuseIf(opened.settings().kind() != Settings.Kind.LESSON);
        Settings settings = requireNonNullElse(asked, opened.settings());
        countIfStillOpen(request, settings);

        rooms.run(code, Series::conclude);
        String next = rooms.read(
                code,
                previous -> rooms.open(
                        new Opening(
                                settings,
                                opened.hostHash(),
                                opened.series(),
                                previous.seats().made()),
                        turn -> Series.carryOver(turn, previous)));
        rooms.run(code, turn -> Series.pointTo(turn, next));
        return next;
    }
}
