package magicboard.server;

import static java.util.Objects.requireNonNullElse;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import magicboard.game.Pupil;
import magicboard.game.Seats;
import magicboard.game.play.Enrolment;
import magicboard.game.play.Turn;
import magicboard.game.view.SeatRow;
import magicboard.protocol.ShapeReason;
import magicboard.report.Spreadsheet;
import magicboard.rooms.Rooms;
import magicboard.roster.RosterReader;
import org.jspecify.annotations.Nullable;

/** The host's class list: the roster, the seats and their personal cards. */
record ClassRoutes(Door door, Rooms rooms, Passes passes, Addresses addresses) {
    void addTo(RoutesConfig routes) {
        routes.post("/api/rooms/{code}/roster", this::roster);
        routes.get("/api/rooms/{code}/seats", this::seats);
        routes.get(
                "/api/rooms/{code}/cards", request -> request.json(Map.of("cards", cards(door.hostedCode(request)))));
        routes.get("/api/rooms/{code}/cards.csv", this::cardSheet);
    }

    private void roster(Context request) {
        String code = door.hostedCode(request);
        String preview = requireNonNullElse(request.queryParam("preview"), "false");
        ShapeReason.NOT_A_FLAG.refuseIf(!Set.of("true", "false").contains(preview), "preview");
        List<Pupil> pupils = Enrolment.distinct(RosterReader.read(request.bodyAsBytes()));
        if (preview.equals("false")) {
            rooms.command(code, turn -> enrol(turn, pupils));
        }
        request.json(Map.of("players", pupils));
    }

    private List<Pupil> enrol(Turn turn, List<Pupil> pupils) {
        Seats seats = turn.game().seats();
        rooms.requireSeats(turn, (int) pupils.stream()
                .filter(pupil -> seats.named(pupil.name()) == null)
                .count());
        Enrolment.enrol(turn, pupils);
        return pupils;
    }

    private void seats(Context request) {
        request.json(Map.of(
                "seats", rooms.command(door.hostedCode(request), turn -> SeatRow.all(turn.game(), turn.presence()))));
    }

    private List<Passes.Card> cards(String code) {
        return rooms.read(
                code,
                game -> game.seats().all().stream()
                        .map(seat -> passes.card(game, seat))
                        .toList());
    }

    private void cardSheet(Context request) {
        String code = door.hostedCode(request);
        Caller caller = door.caller(request);
        String address = Optional.ofNullable(request.queryParam("address"))
                .or(() -> addresses.from(caller, request.req().getLocalPort()).stream()
                        .findFirst())
                .orElse(caller.origin());
        ServerReason.BAD_ADDRESS.refuseIf(!BaseUrls.isValid(address));
        Stream<List<@Nullable Object>> rows = cards(code).stream()
                .map(card -> Arrays.asList(
                        card.name(),
                        card.team(),
                        address + "/join/" + code + "#pass=" + card.pass(),
                        code,
                        card.pin()));
        ReportRoutes.sendSheet(
                request, "cards-" + code, Spreadsheet.of(List.of("Name", "Team", "Link", "Room code", "PIN"), rows));
    }
}
