package magicboard.server;

import static java.util.Objects.requireNonNullElse;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.nayuki.qrcodegen.QrCode;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import magicboard.game.view.RoomView;
import magicboard.protocol.Fields;
import magicboard.puzzle.Board;
import magicboard.puzzle.Explanation;
import magicboard.rooms.RoomReason;
import magicboard.rooms.Rooms;

/** What the server says about itself, and the helpers that need no room. */
record InfoRoutes(ServerOptions options, Door door, Rooms rooms, Addresses addresses) {
    private static final int MAX_QR_LENGTH = 512;

    record Info(
            Map<String, List<Integer>> rules,
            List<String> addresses,
            boolean reachableFromHome,
            boolean hostingReserved,
            boolean explorerOpen,
            boolean teacher) {}

    void addTo(RoutesConfig routes) {
        routes.get("/healthz", this::health);
        routes.get("/api/server", this::info);
        routes.post("/api/qr", InfoRoutes::qr);
        routes.get("/api/explore", this::explore);
    }

    private void health(Context request) {
        RoomReason.CANNOT_SAVE.refuseIf(!rooms.isHealthy());
        request.json(Map.of("status", "ok"));
    }

    private void info(Context request) {
        List<String> urls = addresses.from(door.caller(request), request.req().getLocalPort());
        boolean reachableFromHome = !urls.isEmpty() && !BaseUrls.isPrivate(urls.get(0));
        request.json(new Info(
                RoomView.RULES,
                urls,
                reachableFromHome,
                options.hostingReserved(),
                options.explorerOpen(),
                door.credential(request).teacher()));
    }

    // A POST, because the text may hold a token.
    private static void qr(Context request) {
        String text = Fields.parse(request.bodyAsBytes()).only("text").text("text");
        ServerReason.QR_TOO_LONG.refuseIf(text.length() > MAX_QR_LENGTH, MAX_QR_LENGTH);
        QrCode qr = QrCode.encodeText(text, QrCode.Ecc.MEDIUM);
        Stream<String> rows = IntStream.range(0, qr.size)
                .mapToObj(y -> IntStream.range(0, qr.size)
                        .mapToObj(x -> qr.getModule(x, y) ? "1" : "0")
                        .collect(Collectors.joining()));
        request.json(Map.of("rows", rows.toList()));
    }

    private void explore(Context request) {
        if (!options.explorerOpen()) {
            door.requireTeacher(request);
        }
        request.json(Explanation.of(board(request, "start"), board(request, "goal")));
    }

    private static Board board(Context request, String name) {
        return Fields.board(name, requireNonNullElse(request.queryParam(name), ""));
    }
}
