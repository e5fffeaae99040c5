package magicboard.server;

import java.time.Duration;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import magicboard.cluster.Relay;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.handler.EagerContentHandler;
import org.eclipse.jetty.server.handler.QoSHandler;
import org.eclipse.jetty.server.handler.SizeLimitHandler;
import org.jspecify.annotations.Nullable;

/**
 * Limits how many requests of each kind run at once. Sockets are read by the same threads as requests, so a request
 * holds no thread while it waits for its turn or its body.
 */
final class Lanes {
    static final long MAX_BODY_BYTES = 1024 * 1024;
    // With what each piece costs to hold, since a body can come a byte at a time.
    private static final long MAX_HELD_BYTES = 2 * MAX_BODY_BYTES;
    private static final int CHUNK_BYTES = 64;
    private static final int SMALL_BODY_BYTES = 16 * 1024;
    private static final int UPLOADS = 16;
    // Parsing takes up to thirty times a body's size in memory, and a small workbook can unpack to a large one.
    private static final int PARSERS = 2;
    private static final int REPORTS = 4;
    // Of Javalin's 250 threads.
    private static final int REQUESTS = 128;
    private static final int MAX_WAITING = 4_096;
    private static final Duration PATIENCE = Duration.ofSeconds(10);
    private static final Pattern ROSTER = Pattern.compile("/api/rooms/.*/roster/?");
    private static final Pattern REPORT =
            Pattern.compile("/api/rooms/.*/(results|cards|debrief|again|seats)(\\.csv)?/?");

    private Lanes() {}

    /** Javalin puts its own handler inside the last. */
    static Handler chain() {
        QoSHandler requests = lane(REQUESTS, request -> !isUrgent(request), null);
        QoSHandler reports = lane(REPORTS, request -> goesTo(REPORT, request), requests);
        QoSHandler parsers = lane(PARSERS, request -> mayBeLarge(request) || goesTo(ROSTER, request), reports);
        EagerContentHandler bodies = new EagerContentHandler(
                parsers, new EagerContentHandler.RetainedContentLoaderFactory(MAX_HELD_BYTES, CHUNK_BYTES, true));
        SizeLimitHandler sizes = new SizeLimitHandler(MAX_BODY_BYTES, -1);
        sizes.setHandler(lane(UPLOADS, Lanes::mayBeLarge, bodies));
        return sizes;
    }

    // Relayed requests queue apart. Else two nodes could fill their lanes with requests that wait for each other.
    private static QoSHandler lane(int atOnce, Predicate<Request> applies, @Nullable Handler next) {
        Predicate<Request> relayed = request -> request.getHeaders().contains(Relay.PROOF_HEADER);
        return queue(atOnce, applies.and(relayed.negate()), queue(atOnce / 2, applies.and(relayed), next));
    }

    @SuppressWarnings("unchecked") // Jetty takes its predicates as varargs.
    private static QoSHandler queue(int atOnce, Predicate<Request> applies, @Nullable Handler next) {
        QoSHandler lane = new QoSHandler(next);
        lane.include(applies);
        lane.setMaxRequestCount(atOnce);
        lane.setMaxSuspendedRequestCount(MAX_WAITING);
        lane.setMaxSuspend(PATIENCE);
        return lane;
    }

    // Upgrades are quick, and a player who is reconnecting must not queue behind downloads.
    private static boolean isUrgent(Request request) {
        return request.getHeaders().contains(HttpHeader.UPGRADE, "websocket")
                && Request.getPathInContext(request).startsWith("/ws/");
    }

    private static boolean mayBeLarge(Request request) {
        return request.getLength() > SMALL_BODY_BYTES || request.getHeaders().contains(HttpHeader.TRANSFER_ENCODING);
    }

    private static boolean goesTo(Pattern path, Request request) {
        return path.matcher(request.getHttpURI().getDecodedPath()).matches();
    }
}
