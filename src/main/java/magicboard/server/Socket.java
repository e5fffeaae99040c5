package magicboard.server;

import io.github.bucket4j.Bucket;
import io.github.bucket4j.TimeMeter;
import java.time.Duration;
import magicboard.game.Refusal;
import magicboard.protocol.ClientMessage;
import magicboard.protocol.CloseCode;
import magicboard.protocol.MessageReader;
import magicboard.protocol.RoomCode;
import magicboard.protocol.ServerMessage;
import magicboard.rooms.Peer;
import magicboard.rooms.RoomReason;
import magicboard.rooms.Uplink;
import org.jspecify.annotations.Nullable;

/** One client's socket: its hello, its message allowance and its signs of life. It never blocks. */
final class Socket implements Peer {
    private static final int BURST_SECONDS = 6;
    private static final int HELLO_SECONDS = 10;
    private static final int PING_SECONDS = 10;
    private static final int SILENCE_SECONDS = 25;
    private static final int CLOSING_SECONDS = 2;

    /** What was learned during the upgrade. There is a detour if another node has the room. */
    record Arrival(Caller caller, String typedCode, Relaying.@Nullable Detour detour) {}

    private final Sockets sockets;
    private final Outlet outlet;
    private final Arrival arrival;
    private final Bucket allowance;
    private volatile @Nullable Uplink uplink;
    private volatile boolean heard;
    private volatile boolean closing;

    // In beats of the watchdog, not by a clock, so that a server that slept does not take its peers for dead.
    private int age;
    private int silence;
    private int closingFor;

    Socket(Sockets sockets, Outlet outlet, Arrival arrival, int messagesPerSecond) {
        this.sockets = sockets;
        this.outlet = outlet;
        this.arrival = arrival;
        allowance = Allowances.bucket(
                (long) BURST_SECONDS * messagesPerSecond,
                messagesPerSecond,
                Duration.ofSeconds(1),
                TimeMeter.SYSTEM_NANOTIME);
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
        if (!onFrame()) {
            return;
        }
        Uplink joined = uplink;
        try {
            if (joined != null) {
                joined.send(frame);
            } else {
                beforeHello(frame);
            }
        } catch (Refusal refusal) {
            turnAway(refusal.reason());
        }
    }

    /** It is answered like any other frame that is not a JSON object. */
    void onBinary() {
        onText("");
    }

    private void beforeHello(String frame) {
        ClientMessage message = MessageReader.read(frame);
        if (message instanceof ClientMessage.Hello hello) {
            onHello(hello, frame);
        } else if (message instanceof ClientMessage.Ping) {
            send(new ServerMessage.Pong().encode());
        } else {
            send(ServerMessage.Refused.of(message.outOfPlace(), message).encode());
        }
    }

    private void onHello(ClientMessage.Hello hello, String frame) {
        if (hello.token() == null) {
            ServerReason.TOO_MANY_WRONG_CODES.refuseIf(sockets.door.isGuessing(arrival.caller()));
            RoomReason.SERVER_FULL.refuseIf(!sockets.hasRoomForSpectator());
        }
        Relaying.Detour detour = arrival.detour();
        if (detour != null) {
            uplink = detour.open(this);
            uplink.send(frame);
        } else {
            String code = RoomCode.parse(arrival.typedCode()).orElseThrow(RoomReason.NO_SUCH_ROOM::refusal);
            uplink = sockets.rooms.connect(code, sockets.door.credential(hello.token()), this);
        }
    }

    void onClosed() {
        closing = true;
        Uplink joined = uplink;
        if (joined != null) {
            joined.close();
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
        } else if (uplink == null && age > HELLO_SECONDS) {
            close(CloseCode.POLICY, "no hello");
        } else if ((silence + 1) % PING_SECONDS == 0) {
            // A peer that is being heard, and so answered, needs none.
            outlet.ping();
        }
    }

    @Override
    public void welcomed() {
        sockets.welcome(this);
    }

    @Override
    public void send(String frame, boolean more) {
        if (!closing) {
            outlet.send(frame, more);
        }
    }

    @Override
    public void close(CloseCode code, String reason) {
        if (!closing) {
            closing = true;
            if (code == CloseCode.UNKNOWN) {
                sockets.door.countWrongGuess(arrival.caller());
            }
            outlet.close(code.number(), reason);
        }
    }
}
