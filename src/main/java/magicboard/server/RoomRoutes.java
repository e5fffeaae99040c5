package magicboard.server;

import static java.util.Objects.requireNonNullElse;

import com.google.common.primitives.Ints;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.time.InstantSource;
import java.util.Map;
import magicboard.game.Settings;
import magicboard.game.view.Doorway;
import magicboard.protocol.ShapeReason;
import magicboard.rooms.Credential;
import magicboard.rooms.Opening;
import magicboard.rooms.Rooms;
import magicboard.store.Directory;

/** Opening, finding and deleting rooms. */
record RoomRoutes(
        ServerOptions options, Door door, Hosting hosting, Rooms rooms, Directory directory, InstantSource clock) {
    void addTo(RoutesConfig routes) {
        routes.post("/api/rooms", this::open);
        routes.get("/api/rooms", this::list);
        routes.get("/api/rooms/{code}", this::doorway);
        routes.get(
                "/api/rooms/{code}/summary",
                request -> request.json(door.requireHost(request).summary().at(clock.instant())));
        routes.delete("/api/rooms/{code}", this::delete);
    }

    private void open(Context request) {
        ServerReason.HOSTING_RESERVED.refuseIf(
                options.hostingReserved() && !door.credential(request).teacher());
        Settings settings = hosting.readSettings(request);
        hosting.countIfStillOpen(request, settings);
        String hostToken = Tokens.fresh();
        String code = rooms.open(Opening.first(settings, Tokens.hash(hostToken)), turn -> {});
        request.status(HttpStatus.CREATED).json(Map.of("code", code, "hostToken", hostToken));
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
        String code = Door.code(request);
        String next = directory.nextGame(code).orElse(null);
        request.json(rooms.<Doorway>call(code, turn -> {
            ServerReason.TOO_MANY_WRONG_CODES.refuseIf(guessing && !credential.belongsIn(turn.game()));
            return Doorway.of(turn.game(), credential.seatIn(turn.game()) != null, next);
        }));
    }

    private void delete(Context request) {
        rooms.delete(door.hostedCode(request));
        request.status(HttpStatus.NO_CONTENT);
    }
}
