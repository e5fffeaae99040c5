package magicboard.server;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.AtomicLongMap;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.Set;
import magicboard.game.ErrorCode;
import magicboard.game.GameReason;
import magicboard.game.Reason;
import magicboard.game.Refusal;
import magicboard.protocol.Problem;
import magicboard.protocol.Wire;
import magicboard.rooms.Outage;
import magicboard.rooms.RoomReason;
import org.eclipse.jetty.http.HttpException;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.jdbi.v3.core.JdbiException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Gives every failed request the same form of answer, and never a stack trace. */
final class Errors {
    private static final Logger log = LoggerFactory.getLogger(Errors.class);
    // Each tells the caller whether a code exists.
    private static final Set<Reason> WRONG_GUESSES =
            Set.of(RoomReason.NO_SUCH_ROOM, ServerReason.WRONG_TOKEN, GameReason.WRONG_PASS);

    // By reason.
    final AtomicLongMap<String> counts = AtomicLongMap.create();
    private final Door door;

    Errors(Door door) {
        this.door = door;
    }

    void addTo(RoutesConfig routes) {
        routes.exception(Refusal.class, this::refuse);
        routes.exception(HttpResponseException.class, this::explain);
        routes.exception(Exception.class, this::fail);
    }

    private void fail(Exception fault, Context request) {
        Optional<HttpException> badHttp = Throwables.getCausalChain(fault).stream()
                .filter(HttpException.class::isInstance)
                .map(HttpException.class::cast)
                .findFirst();
        if (badHttp.isPresent()) {
            send(reasonFor(badHttp.get().getCode()).refusal(), request);
        } else if (fault instanceof IOException) {
            send(ServerReason.BAD_HTTP.refusal(), request);
        } else if (fault instanceof JdbiException failure) {
            send(Outage.report(failure), request);
        } else {
            log.error("A request failed", fault);
            send(ServerReason.SERVER_FAULT.refusal(), request);
        }
    }

    private void refuse(Refusal refusal, Context request) {
        boolean guessedTooOften =
                WRONG_GUESSES.contains(refusal.reason()) && !door.countWrongGuess(door.caller(request));
        send(guessedTooOften ? ServerReason.TOO_MANY_WRONG_CODES.refusal() : refusal, request);
    }

    private void explain(HttpResponseException failure, Context request) {
        if (failure.getStatus() != HttpStatus.NOT_FOUND.getCode()) {
            send(reasonFor(failure.getStatus()).refusal(), request);
        } else if (!request.path().startsWith("/api/")
                && requireNonNullElse(request.header("Accept"), "").contains("text/html")) {
            Pages.sendNotFound(request);
        } else {
            send(ServerReason.NO_SUCH_PATH.refusal(), request);
        }
    }

    private void send(Refusal refusal, Context request) {
        request.status(status(refusal.reason().code())).json(count(refusal));
    }

    /** For a request that Jetty turns down before any route sees it. */
    boolean explainJetty(Response response, Callback done) {
        Problem problem = count(reasonFor(response.getStatus()).refusal());
        response.setStatus(status(problem.code()).getCode());
        response.getHeaders().put(HttpHeader.CONTENT_TYPE, "application/json");
        byte[] body = Wire.JSON.writeValueAsBytes(problem);
        response.getHeaders().put(HttpHeader.CONTENT_LENGTH, body.length);
        response.write(true, ByteBuffer.wrap(body), done);
        return true;
    }

    private static Reason reasonFor(int status) {
        return switch (HttpStatus.forStatus(status)) {
            case NOT_FOUND -> ServerReason.NO_SUCH_PATH;
            case CONTENT_TOO_LARGE -> ServerReason.BODY_TOO_LARGE;
            case SERVICE_UNAVAILABLE -> RoomReason.SERVER_FULL;
            case INTERNAL_SERVER_ERROR -> ServerReason.SERVER_FAULT;
            default -> ServerReason.BAD_HTTP;
        };
    }

    private Problem count(Refusal refusal) {
        Problem problem = Problem.of(refusal);
        counts.incrementAndGet(problem.reason());
        return problem;
    }

    private static HttpStatus status(ErrorCode code) {
        return switch (code) {
            case BAD_MESSAGE, BAD_MOVE, BAD_REQUEST -> HttpStatus.BAD_REQUEST;
            case UNAUTHORIZED -> HttpStatus.UNAUTHORIZED;
            case FORBIDDEN -> HttpStatus.FORBIDDEN;
            case NOT_FOUND -> HttpStatus.NOT_FOUND;
            case NAME_TAKEN, WRONG_ROUND, NOT_PLAYING, OUT_OF_ORDER, LIMIT -> HttpStatus.CONFLICT;
            case TOO_LARGE -> HttpStatus.CONTENT_TOO_LARGE;
            case TOO_MANY -> HttpStatus.TOO_MANY_REQUESTS;
            case UNAVAILABLE -> HttpStatus.SERVICE_UNAVAILABLE;
        };
    }
}
