package magicboard.server;

import com.google.common.base.Ticker;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.time.Duration;
import java.util.function.Function;
import java.util.stream.Stream;
import magicboard.game.Game;
import magicboard.game.GameReason;
import magicboard.game.Name;
import magicboard.game.Seat;
import magicboard.game.play.Joining;
import magicboard.game.play.Turn;
import magicboard.game.view.Role;
import magicboard.game.view.Secrecy;
import magicboard.protocol.Fields;
import magicboard.protocol.RoomCode;
import magicboard.rooms.Rooms;
import magicboard.store.Directory;

/** Takes a seat: by name, from the roster, by personal link or by PIN. */
final class JoinRoute {
    private static final int WRONG_PINS = 10;
    private static final String[] FIELDS = {"name", "listed", "seat", "pass", "pin", "token"};

    record Joined(String id, Name name, String token, String series) {}

    private final Door door;
    private final Rooms rooms;
    private final Directory directory;
    private final Passes passes;
    private final Allowances wrongPins;

    JoinRoute(Door door, Rooms rooms, Directory directory, Passes passes, Ticker ticker) {
        this.door = door;
        this.rooms = rooms;
        this.directory = directory;
        this.passes = passes;
        wrongPins = new Allowances(WRONG_PINS, 1, Duration.ofMinutes(5), ticker);
    }

    void addTo(RoutesConfig routes) {
        routes.post("/api/rooms/{code}/players", this::join);
    }

    private void join(Context request) {
        Fields body = Fields.parse(request.bodyAsBytes()).only(FIELDS);
        // Checks their types, even where the way of joining has no use for one.
        Stream.of(FIELDS).filter(body::has).forEach(body::text);
        String token = body.has("token") ? Tokens.own(body) : Tokens.fresh();
        String tokenHash = Tokens.hash(token);
        String code = Door.code(request);
        Function<Turn, Seat> way = way(code, body, tokenHash);
        boolean guessing = !body.has("pass") && door.isGuessing(door.caller(request));
        Joined joined = rooms.call(code, turn -> {
            Seat seat = turn.game().seats().heldBy(tokenHash);
            if (seat == null) {
                ServerReason.TOO_MANY_WRONG_CODES.refuseIf(guessing);
                rooms.requireSeats(turn, takesNewSeat(body, turn.game()) ? 1 : 0);
                seat = way.apply(turn);
            }
            return new Joined(
                    seat.id(),
                    Secrecy.naming(turn.game(), Role.PLAYER, turn.now()).apply(seat),
                    token,
                    turn.game().opened().series());
        });
        request.status(HttpStatus.CREATED).json(joined);
    }

    private static boolean takesNewSeat(Fields body, Game game) {
        return Stream.of("pass", "pin", "seat", "listed").noneMatch(body::has)
                && (!body.has("name") || game.seats().named(body.name("name")) == null);
    }

    private Function<Turn, Seat> way(String code, Fields body, String tokenHash) {
        if (body.has("pass")) {
            String pass = body.text("pass");
            return byCard(code, game -> byLink(game, pass), tokenHash);
        } else if (body.has("pin")) {
            Name name = body.name("name");
            String pin = RoomCode.digits(body.text("pin"));
            return byCard(code, game -> byPin(game, name, pin), tokenHash);
        } else if (body.has("seat")) {
            String seat = body.text("seat");
            return turn -> Joining.byPick(turn, seat, tokenHash);
        } else if (body.has("listed")) {
            Name name = body.name("listed");
            return turn -> Joining.byListedName(turn, name, tokenHash);
        }
        Name name = body.optional("name", body::name);
        return turn -> Joining.byName(turn, name, tokenHash);
    }

    // Only the latest game of a series knows whether a card has been revoked.
    private Function<Turn, Seat> byCard(String code, Function<Game, Seat> holder, String tokenHash) {
        boolean isLatest = directory.nextGame(code).isEmpty();
        return turn -> {
            Seat seat = holder.apply(turn.game());
            GameReason.GAME_OVER.refuseIf(!isLatest);
            return Joining.byPass(turn, seat, tokenHash);
        };
    }

    private Seat byLink(Game game, String pass) {
        Seat seat = game.seats().find(Passes.seatOf(pass));
        if (seat == null || !passes.card(game, seat).fits(pass)) {
            throw GameReason.WRONG_PASS.refusal();
        }
        return seat;
    }

    private Seat byPin(Game game, Name name, String pin) {
        Seat seat = game.seats().named(name);
        if (seat == null) {
            throw GameReason.WRONG_PIN.refusal();
        }
        // A PIN holds for the whole series, so its guesses are counted across the series too.
        String key = Passes.subject(game, seat);
        ServerReason.TOO_MANY_WRONG_PINS.refuseIf(wrongPins.isSpent(key));
        if (!passes.card(game, seat).fits(pin)) {
            wrongPins.spend(key);
            throw GameReason.WRONG_PIN.refusal();
        }
        return seat;
    }
}
