package magicboard.rooms;

import java.util.ArrayList;
import java.util.List;
import magicboard.game.Attempt;
import magicboard.game.Game;
import magicboard.game.Phase;
import magicboard.game.Reason;
import magicboard.game.Seat;
import magicboard.protocol.CloseCode;
import magicboard.protocol.ServerMessage;

/** Holds a room's outgoing frames, in order, until the events behind them are committed. */
final class Mail {
    private final Game game;
    private final Frames frames;
    private final List<Connection> touched = new ArrayList<>();
    private long statesOwed;
    private long charsHeld;

    Mail(Game game, Frames frames) {
        this.game = game;
        this.frames = frames;
    }

    private Connection touch(Connection connection) {
        if (!connection.touched) {
            connection.touched = true;
            touched.add(connection);
        }
        return connection;
    }

    void oweAck(Connection connection, Attempt attempt) {
        touch(connection).ackOwed = attempt;
    }

    void oweState(Connection connection) {
        if (!connection.stateOwed) {
            statesOwed++;
        }
        touch(connection).stateOwed = true;
    }

    /** How many there have ever been. */
    long statesOwed() {
        return statesOwed;
    }

    /** Of the frames that wait for the next commit. */
    long charsHeld() {
        return charsHeld;
    }

    private void queue(Connection connection, String frame) {
        charsHeld += frame.length();
        connection.queue(frame);
    }

    /** They are sent only if they differ from the last that this connection got. */
    void oweStandings(Connection connection) {
        touch(connection).standingsOwed = true;
    }

    void reply(Connection connection, ServerMessage message, long now) {
        render(touch(connection), now);
        queue(connection, message.encode());
    }

    void close(Connection connection, CloseCode code) {
        touch(connection).end(code);
    }

    /** Turns what the connection is owed into frames: the ack, then the state that it caused, then standings. */
    void render(Connection connection, long now) {
        if (connection.ackOwed != null) {
            queue(connection, ServerMessage.Ack.of(connection.ackOwed).encode());
        }
        if (connection.stateOwed && !connection.ended()) {
            queue(connection, frames.state(connection, now));
            notePhase(connection);
        }
        if (connection.standingsOwed && !connection.ended()) {
            String standings = frames.standings(connection, now);
            if (!standings.equals(connection.toldStandings)) {
                queue(connection, standings);
                // Players get standings only with a new phase, so theirs need not be kept.
                connection.toldStandings = connection.seat == null ? standings : "";
            }
        }
        connection.ackOwed = null;
        connection.stateOwed = false;
        connection.standingsOwed = false;
    }

    private void notePhase(Connection connection) {
        Seat seat = connection.seat;
        Phase phase = seat == null ? game.phase() : game.phase(seat);
        int round = seat == null ? game.roundNumber() : game.roundNumber(seat);
        if (phase != connection.toldPhase || round != connection.toldRound) {
            connection.toldPhase = phase;
            connection.toldRound = round;
            connection.toldStandings = "";
            connection.standingsOwed = true;
        }
    }

    void renderAll(long now) {
        touched.forEach(connection -> render(connection, now));
    }

    boolean isEmpty() {
        return touched.isEmpty();
    }

    /** Only after a commit. */
    void deliver(long now) {
        for (Connection connection : touched) {
            render(connection, now);
            connection.deliver();
            connection.touched = false;
        }
        touched.clear();
        charsHeld = 0;
        frames.forgetFrames();
    }

    void abort(Reason reason) {
        touched.forEach(connection -> connection.abort(reason));
        touched.clear();
    }
}
