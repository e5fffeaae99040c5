package magicboard.server;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ticker;
import io.javalin.http.Context;
import java.time.Duration;
import magicboard.game.Game;
import magicboard.game.Seat;
import magicboard.protocol.RoomCode;
import magicboard.rooms.Credential;
import magicboard.rooms.RoomReason;
import magicboard.store.Directory;
import org.jspecify.annotations.Nullable;

/** Decides who a request is from, and whether they may ask it. */
final class Door {
    // Above what a school of 1,000 pupils behind one address brings in a minute.
    private static final int BURST = 2_000;
    private static final int WRONG_CODES_PER_SECOND = 2;
    private static final String BEARER = "Bearer ";

    private final ServerOptions options;
    private final Directory directory;
    private final Relaying relaying;
    private final String teacherHash;
    private final Allowances newRooms;
    private final Allowances wrongCodes;

    Door(ServerOptions options, Directory directory, String teacherKey, Relaying relaying, Ticker ticker) {
        this.relaying = relaying;
        this.options = options;
        this.directory = directory;
        teacherHash = Tokens.hash(teacherKey);
        newRooms = new Allowances(
                Math.max(BURST, options.maxRoomsPerSecond()),
                options.maxRoomsPerSecond(),
                Duration.ofSeconds(1),
                ticker);
        wrongCodes = new Allowances(BURST, WRONG_CODES_PER_SECOND, Duration.ofSeconds(1), ticker);
    }

    Caller caller(Context request) {
        return relaying.vouchedCaller(request).orElseGet(() -> Caller.of(request, options.trustedProxies()));
    }

    // Hashes are compared, so the time taken says nothing about the secret.
    Credential credential(@Nullable String token) {
        String hash = token == null ? null : Tokens.hash(token);
        return new Credential(hash, teacherHash.equals(hash));
    }

    Credential credential(Context request) {
        String header = requireNonNullElse(request.header("Authorization"), "");
        boolean hasToken = header.regionMatches(true, 0, BEARER, 0, BEARER.length());
        return credential(hasToken ? header.substring(BEARER.length()).strip() : null);
    }

    Credential requireToken(Context request) {
        Credential credential = credential(request);
        ServerReason.NO_TOKEN.refuseIf(credential.tokenHash() == null);
        return credential;
    }

    void requireTeacher(Context request) {
        ServerReason.WRONG_TOKEN.refuseIf(!requireToken(request).teacher());
    }

    /** Needs no replay, so a host can delete even a room that will not load. */
    Directory.Entry requireHost(Context request) {
        Credential credential = requireToken(request);
        Directory.Entry room = directory.find(code(request)).orElseThrow(RoomReason.NO_SUCH_ROOM::refusal);
        ServerReason.WRONG_TOKEN.refuseIf(!credential.isHost(room.hostHash()));
        return room;
    }

    /** The code of the request's room, of which the caller must be the host. */
    String hostedCode(Context request) {
        return requireHost(request).summary().code();
    }

    static Seat requireSeat(Credential credential, Game game) {
        Seat seat = credential.seatIn(game);
        if (seat == null) {
            throw ServerReason.WRONG_TOKEN.refusal();
        }
        return seat;
    }

    static String code(Context request) {
        return RoomCode.parse(request.pathParam("code")).orElseThrow(RoomReason.NO_SUCH_ROOM::refusal);
    }

    void countNewRoom(Context request) {
        ServerReason.TOO_MANY_ROOMS.refuseIf(!credential(request).teacher()
                && !newRooms.spend(caller(request).network()));
    }

    /** Whether a code alone no longer lets this caller in. If right codes still did, guessing would go on working. */
    boolean isGuessing(Caller caller) {
        return wrongCodes.isSpent(caller.network());
    }

    /** Returns whether the caller may be told that the guess was wrong. */
    boolean countWrongGuess(Caller caller) {
        return wrongCodes.spend(caller.network());
    }
}
