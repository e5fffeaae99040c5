package magicboard.server;

import static java.util.Objects.requireNonNull;

import com.google.common.util.concurrent.AtomicLongMap;
import io.javalin.config.RoutesConfig;
import io.javalin.websocket.WsContext;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import magicboard.rooms.RoomReason;
import magicboard.rooms.Rooms;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** All open sockets: their route, their number, and the watchdog that finds the dead ones. */
final class Sockets {
    private static final Logger log = LoggerFactory.getLogger(Sockets.class);
    private static final String PATH = "/ws/rooms/{code}";
    private static final String ARRIVAL = "arrival";

    final Door door;
    final Rooms rooms;
    // By close code, or by the cause of a cut.
    final AtomicLongMap<String> ended = AtomicLongMap.create();
    private final ServerOptions options;
    private final AtomicLong unsent = new AtomicLong();
    private final Map<Object, Socket> bySession = new ConcurrentHashMap<>();
    // Oldest first: those whose hello no room has accepted yet.
    private final Set<Socket> strangers = new LinkedHashSet<>();

    Sockets(ServerOptions options, Door door, Rooms rooms) {
        this.options = options;
        this.door = door;
        this.rooms = rooms;
    }

    void addTo(RoutesConfig routes, Relaying relaying) {
        routes.wsBeforeUpgrade(PATH, upgrade -> {
            Caller caller = door.caller(upgrade);
            upgrade.attribute(
                    ARRIVAL,
                    new Socket.Arrival(
                            caller,
                            upgrade.pathParam("code"),
                            relaying.detour(upgrade, caller).orElse(null)));
        });
        routes.ws(PATH, ws -> {
            ws.onConnect(this::open);
            ws.onMessage(frame -> with(frame, socket -> socket.onText(frame.message())));
            ws.onBinaryMessage(frame -> with(frame, Socket::onBinary));
            ws.onPing(frame -> with(frame, Socket::onFrame));
            ws.onPong(frame -> with(frame, Socket::onFrame));
            ws.onClose(this::forget);
            // Peers vanish and send nonsense all day. Jetty follows each such error with a close.
            ws.onError(error -> {});
        });
        // Javalin would send the exception's message to the client.
        routes.wsException(Exception.class, (fault, context) -> {
            log.error("A socket handler failed", fault);
            with(context, socket -> socket.turnAway(ServerReason.SERVER_FAULT));
        });
    }

    private void with(WsContext context, Consumer<Socket> action) {
        Socket socket = bySession.get(context.session);
        if (socket != null) {
            action.accept(socket);
        }
    }

    private void open(WsContext context) {
        Socket.Arrival arrival = requireNonNull(context.attribute(ARRIVAL));
        Socket socket = new Socket(
                this,
                new Outlet(context.session, unsent, ended::incrementAndGet),
                arrival,
                options.maxMessagesPerSecond());
        bySession.put(context.session, socket);
        makeRoomFor(socket).ifPresent(stranger -> stranger.turnAway(RoomReason.SERVER_FULL));
    }

    // The oldest stranger goes, not the newcomer, so that silent sockets cannot keep a token's holder out.
    private synchronized Optional<Socket> makeRoomFor(Socket newcomer) {
        strangers.add(newcomer);
        Optional<Socket> oldest =
                bySession.size() > options.maxSockets() ? strangers.stream().findFirst() : Optional.empty();
        oldest.ifPresent(strangers::remove);
        return oldest;
    }

    synchronized void welcome(Socket socket) {
        strangers.remove(socket);
    }

    /** The last fifth is kept for holders of a token. */
    boolean hasRoomForSpectator() {
        return bySession.size() <= options.maxSockets() - options.maxSockets() / 5;
    }

    private void forget(WsContext context) {
        Socket socket = bySession.remove(context.session);
        if (socket != null) {
            welcome(socket);
            socket.onClosed();
        }
    }

    int count() {
        return bySession.size();
    }

    int max() {
        return options.maxSockets();
    }

    void beat() {
        bySession.values().forEach(Socket::onBeat);
    }

    void closeAll() {
        bySession.values().forEach(socket -> socket.turnAway(RoomReason.STOPPING));
    }
}
