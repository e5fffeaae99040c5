package magicboard.server;

import io.github.bucket4j.Bucket;
import java.time.Duration;
import magicboard.game.Refusal;
import magicboard.protocol.ClientMessage;
import magicboard.protocol.CloseCode;
import magicboard.protocol.MessageReader;
import magicboard.protocol.RoomCode;
import magicboard.protocol.ServerMessage;
import magicboard.protocol.ShapeReason;
import magicboard.rooms.Connection;
import magicboard.rooms.Peer;
import magicboard.rooms.RoomReason;
import org.jspecify.annotations.Nullable;

/** One client's socket: its hello, its message allowance and its signs of life. It never blocks. */
final class Socket implements Peer {
    private static final int BURST_SECONDS = 6;
    private static final int HELLO_SECONDS = 10;
    private static final int PING_SECONDS = 10;
    private static final int SILENCE_SECONDS = 25;
    private static final int CLOSING_SECONDS = 2;

    private final Sockets sockets;
    private final Outlet outlet;
    private final Caller caller;
    private final String typedCode;
    private final Bucket allowance;
    private volatile @Nullable Connection connection;
    private volatile boolean heard;
    private volatile boolean closing;

    // In beats of the watchdog, not by a clock, so that a server that slept does not take its peers for dead.
    private int age;
    private int silence;
    private int closingFor;

    Socket(Sockets sockets, Outlet outlet, Caller caller, String typedCode, int messagesPerSecond) {
        this.sockets = sockets;
        this.outlet = outlet;
        this.caller = caller;
        this.typedCode = typedCode;
        allowance =
                Allowances.bucket((long) BURST_SECONDS * messagesPerSecond, messagesPerSecond, Duration.ofSeconds(1));
    }

    /** Counts a frame of any kind, and returns whether to act on it. */
    boolean onFrame() {
        heard = true;
        if (!closing && !allowance.tryConsume(1)) {
            close(CloseCode.POLICY, "too many messages");
        }
        return !closing;
    }

    void onText(String frame) {
        if (onFrame()) {
            onMessage(MessageReader.read(frame));
        }
    }

    void onBinary() {
        if (onFrame()) {
            onMessage(new ClientMessage.Malformed(ShapeReason.NOT_JSON.refusal(), null, null));
        }
    }

    private void onMessage(ClientMessage message) {
        Connection joined = connection;
        try {
            if (joined != null) {
                // A second hello is only refused, so its token need not wait in the queue.
                sockets.rooms.receive(
                        joined, message instanceof ClientMessage.Hello ? new ClientMessage.Hello(null) : message);
            } else if (message instanceof ClientMessage.Hello hello) {
                onHello(hello);
            } else if (message instanceof ClientMessage.Ping) {
                send(new ServerMessage.Pong().encode());
            } else {
                send(ServerMessage.Refused.of(message.outOfPlace(), message).encode());
            }
        } catch (Refusal refusal) {
            turnAway(refusal.reason());
        }
    }

    private void onHello(ClientMessage.Hello hello) {
        if (hello.token() == null) {
            ServerReason.TOO_MANY_WRONG_CODES.refuseIf(sockets.door.isGuessing(caller));
            RoomReason.SERVER_FULL.refuseIf(!sockets.hasRoomForSpectator());
        }
        String code = RoomCode.parse(typedCode).orElseThrow(RoomReason.NO_SUCH_ROOM::refusal);
        connection = sockets.rooms.connect(code, sockets.door.credential(hello.token()), this);
    }

    void onClosed() {
        closing = true;
        Connection joined = connection;
        if (joined != null) {
            sockets.rooms.disconnect(joined);
        }
    }

    /** Once a second, from one thread. */
    void onBeat() {
        age++;
        silence = heard ? 0 : silence + 1;
        heard = false;
        if (silence >= SILENCE_SECONDS) {
            outlet.cut("silent");
        } else if (closing && ++closingFor > CLOSING_SECONDS) {
            // A closing handshake never ends with a peer that has stalled.
            outlet.cut("stalled_closing");
        } else if (connection == null && age > HELLO_SECONDS) {
            close(CloseCode.POLICY, "no hello");
        } else if (age % PING_SECONDS == 0) {
            outlet.ping();
        }
    }

    @Override
    public void welcomed() {
        sockets.welcome(this);
    }

    @Override
    public void send(String frame) {
        if (!closing) {
            outlet.send(frame);
        }
    }

    @Override
    public void close(CloseCode code, String reason) {
        if (!closing) {
            closing = true;
            if (code == CloseCode.UNKNOWN) {
                sockets.door.countWrongGuess(caller);
            }
            outlet.close(code.number(), reason);
        }
    }
}
