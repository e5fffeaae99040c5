package magicboard.server;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.time.InstantSource;
import java.util.List;
import magicboard.game.Game;
import magicboard.game.Settings;
import magicboard.report.Debriefs;
import magicboard.report.OwnRounds;
import magicboard.report.Results;
import magicboard.report.ResultsSheet;
import magicboard.report.Season;
import magicboard.rooms.Credential;
import magicboard.rooms.Rooms;
import magicboard.store.Directory;

/** Results, debriefs, reviews and season tables. Each is read from the journal, away from the live room. */
record ReportRoutes(Door door, Rooms rooms, Directory directory, InstantSource clock) {
    void addTo(RoutesConfig routes) {
        routes.get("/api/rooms/{code}/results", request -> request.json(results(request)));
        routes.get("/api/rooms/{code}/results.csv", this::resultsSheet);
        routes.get("/api/rooms/{code}/debrief", this::debrief);
        routes.get("/api/rooms/{code}/review", this::review);
        routes.get("/api/rooms/{code}/season", this::season);
    }

    private Results results(Context request) {
        return rooms.read(door.hostedCode(request), Results::of);
    }

    private void resultsSheet(Context request) {
        Results results = results(request);
        sendSheet(request, "results-" + results.code(), ResultsSheet.of(results));
    }

    static void sendSheet(Context request, String name, byte[] csv) {
        request.contentType("text/csv; charset=utf-8")
                .header("Content-Disposition", "attachment; filename=\"magicboard-" + name + ".csv\"")
                .result(csv);
    }

    private void debrief(Context request) {
        request.json(rooms.<Debriefs>read(door.hostedCode(request), game -> Debriefs.of(game, clock.millis())));
    }

    // One seat's rounds are few, and a whole class asks at once, so this one is answered by the live room.
    private void review(Context request) {
        Credential credential = door.requireToken(request);
        request.json(rooms.<OwnRounds>call(
                Door.code(request), turn -> OwnRounds.of(turn.game(), Door.requireSeat(credential, turn.game()))));
    }

    private void season(Context request) {
        record Asked(String series, boolean nicknames, boolean byHost) {}
        Credential credential = door.requireToken(request);
        String code = Door.code(request);
        Asked asked = rooms.call(code, turn -> {
            Game game = turn.game();
            ServerReason.WRONG_TOKEN.refuseIf(!credential.belongsIn(game));
            ServerReason.NOT_A_HOSTED_ROOM.refuseIf(game.settings().kind() != Settings.Kind.LESSON);
            return new Asked(
                    game.opened().series(),
                    game.showsNicknames(),
                    credential.isHost(game.opened().hostHash()));
        });
        List<String> series = directory.series(asked.series());
        // A later game may hide its names, or have removed this player.
        List<String> games = asked.byHost() ? series : series.subList(0, series.indexOf(code) + 1);
        List<Season.Part> parts = games.stream()
                .flatMap(game -> rooms.glance(game, Season.Part::of).stream())
                .toList();
        request.json(Season.of(parts, asked.nicknames()));
    }
}
