package magicboard.server;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import magicboard.daily.Daily;
import magicboard.daily.DailyReason;
import magicboard.game.Game;
import magicboard.game.RoundPlan;
import magicboard.game.Settings;
import magicboard.game.play.Joining;
import magicboard.protocol.Fields;
import magicboard.protocol.SettingsReader;
import magicboard.puzzle.Deal;
import magicboard.puzzle.SolutionTable;
import magicboard.rooms.Credential;
import magicboard.rooms.Opening;
import magicboard.rooms.Rooms;

/** Practice and the daily puzzle: rooms of one player, with no host. */
record SoloRoutes(Door door, Rooms rooms, Daily daily, RandomGenerator random) {
    private static final int PRACTICE_ROUNDS = 20;
    private static final String NO_HOST = "";

    void addTo(RoutesConfig routes) {
        routes.post("/api/practice", this::practise);
        routes.post("/api/rooms/{code}/retry", this::retry);
        routes.get("/api/daily", request -> sendDay(request, daily.today()));
        routes.get("/api/daily/{day}", request -> sendDay(request, day(request)));
        routes.post("/api/daily/players", this::joinDaily);
        routes.get("/api/days", request -> request.json(Map.of("days", daily.days())));
    }

    private void practise(Context request) {
        Fields body = Fields.parse(request.bodyAsBytes()).only("minPar", "maxPar", "language");
        Stream<RoundPlan> rounds = Stream.generate(() -> RoundPlan.ANY_PAIR);
        if (body.has("minPar") || body.has("maxPar")) {
            int min = body.par("minPar");
            rounds = random.ints(min, body.number("maxPar", min, SolutionTable.MAX_PAR) + 1)
                    .mapToObj(RoundPlan::ofPar);
        }
        openPractice(request, Settings.practice(rounds.limit(PRACTICE_ROUNDS).toList(), SettingsReader.language(body)));
    }

    // The player has already been shown this deal's solution, so a room for it solves nothing new.
    private void retry(Context request) {
        Credential credential = door.requireToken(request);
        int round = Fields.parse(request.bodyAsBytes()).only("round").number("round", 1, Settings.MAX_ROUNDS);
        openPractice(request, rooms.call(Door.code(request), turn -> retrying(turn.game(), credential, round)));
    }

    private static Settings retrying(Game game, Credential credential, int round) {
        Deal deal = Door.requireSeat(credential, game).attempts().stream()
                .filter(attempt -> game.settings().kind() == Settings.Kind.PRACTICE)
                .filter(attempt -> attempt.round().number() == round && attempt.done())
                .findFirst()
                .orElseThrow(ServerReason.NOT_A_PRACTICE_ROUND::refusal)
                .deal();
        return Settings.practice(
                List.of(RoundPlan.custom(deal)), game.settings().language());
    }

    private void openPractice(Context request, Settings settings) {
        door.countNewRoom(request);
        String token = Tokens.fresh();
        String tokenHash = Tokens.hash(token);
        String code = rooms.open(Opening.first(settings, NO_HOST), turn -> Joining.alone(turn, tokenHash));
        request.status(HttpStatus.CREATED).json(Map.of("code", code, "token", token));
    }

    private static LocalDate day(Context request) {
        try {
            return LocalDate.parse(request.pathParam("day"));
        } catch (DateTimeParseException notADay) {
            throw DailyReason.NO_SUCH_DAY.refusal();
        }
    }

    private void sendDay(Context request, LocalDate day) {
        request.json(daily.day(day, door.credential(request).tokenHash()));
    }

    private void joinDaily(Context request) {
        Fields body = Fields.parse(request.bodyAsBytes()).only("token", "language");
        String tokenHash = Tokens.hash(Tokens.own(body));
        request.status(HttpStatus.CREATED)
                .json(daily.join(tokenHash, SettingsReader.language(body), () -> door.countNewRoom(request)));
    }
}
