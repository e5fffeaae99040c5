package magicboard.rooms;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import magicboard.game.Attempt;
import magicboard.game.Event;
import magicboard.game.Game;
import magicboard.game.PlayEvent;
import magicboard.game.RoomEvent;
import magicboard.game.RoundEvent;
import magicboard.game.Seat;
import magicboard.game.SeatEvent;
import magicboard.game.Seats;
import magicboard.game.Settings;
import magicboard.game.play.Presence;
import magicboard.game.view.Role;
import magicboard.protocol.CloseCode;

/** Who is connected to a room, and who has to hear of each event. */
final class Audience {
    private final Game game;
    private final Presence presence;
    private final Frames frames;
    private final Mail mail;
    private final Map<String, Connection> players = new LinkedHashMap<>();
    private final Set<Connection> onlookers = new LinkedHashSet<>();
    private boolean standingsChanged;

    Audience(Game game, Presence presence, Frames frames, Mail mail) {
        this.game = game;
        this.presence = presence;
        this.frames = frames;
        this.mail = mail;
    }

    void greet(Connection connection, long now) {
        Credential credential = connection.credential;
        Seat seat = credential.seatIn(game);
        if (seat != null) {
            connection.role = Role.PLAYER;
            connection.seat = seat;
            Connection old = players.put(seat.id(), connection);
            if (old != null) {
                mail.close(old, CloseCode.REPLACED);
            }
            presence.connect(seat.id(), now);
            noteChange();
        } else if (credential.tokenHash() == null
                || credential.isHost(game.opened().hostHash())) {
            connection.role = credential.tokenHash() == null ? Role.SPECTATOR : Role.HOST;
            onlookers.add(connection);
        } else {
            mail.close(connection, farewell(credential));
            return;
        }
        connection.peer.welcomed();
        mail.oweState(connection);
    }

    private CloseCode farewell(Credential credential) {
        Seats.Farewell farewell = game.seats().farewellTo(requireNonNull(credential.tokenHash()));
        if (farewell == null) {
            return CloseCode.UNKNOWN;
        }
        return farewell == Seats.Farewell.REPLACED ? CloseCode.REPLACED : CloseCode.REMOVED;
    }

    /** The late close of a socket that was replaced leaves its player online. */
    void part(Connection connection, long now) {
        Seat seat = connection.seat;
        if (seat == null) {
            onlookers.remove(connection);
        } else if (players.remove(seat.id(), connection)) {
            presence.disconnect(seat.id(), now);
            noteChange();
        }
    }

    void hear(Event event) {
        frames.hear(event);
        noteChange();
        if (event instanceof PlayEvent play) {
            hearPlay(play);
            return;
        }
        if (event instanceof SeatEvent change) {
            hearSeat(change);
        } else if (!(event instanceof RoundEvent.Dealt && game.settings().selfPaced())) {
            everyone().forEach(mail::oweState);
        }
        if (event instanceof RoomEvent.Thawed
                || event instanceof RoomEvent.Nicknamed
                || event instanceof RoundEvent.Voided) {
            // Players get no live standings, and no change of phase follows these.
            everyone().forEach(mail::oweStandings);
        }
    }

    private void hearPlay(PlayEvent event) {
        if (!(event instanceof PlayEvent.Acted || event instanceof PlayEvent.Solved)) {
            Connection player = players.get(event.seat());
            // When a solve ends a player's round, their ack says so.
            if (player != null && !(event instanceof PlayEvent.Stopped && endedBySolving(event.seat()))) {
                mail.oweState(player);
            }
        }
    }

    private boolean endedBySolving(String seat) {
        Attempt attempt = requireNonNull(game.seats().get(seat).latest());
        return attempt.solved() && game.settings().undo() != Settings.Undo.FREE;
    }

    private void hearSeat(SeatEvent event) {
        Connection player = players.get(event.seat());
        if (player != null && player.credential.seatIn(game) != null) {
            mail.oweState(player);
        } else if (player != null) {
            mail.close(player, farewell(player.credential));
            part(player, event.at());
        }
        if (event instanceof SeatEvent.Renamed || event instanceof SeatEvent.Removed) {
            // The debrief names players.
            onlookers.forEach(mail::oweState);
        }
        if (game.finished()
                && (event instanceof SeatEvent.Renamed
                        || event instanceof SeatEvent.Removed
                        || event instanceof SeatEvent.Teamed)) {
            // The host has amended the final standings, and no change of phase will bring players the new ones.
            players.values().forEach(mail::oweState);
            players.values().forEach(mail::oweStandings);
        }
    }

    private void noteChange() {
        standingsChanged = true;
        frames.forgetFrames();
    }

    /** Called on each tick, which is what limits live standings to four a second. */
    void refreshStandings() {
        if (standingsChanged) {
            standingsChanged = false;
            onlookers.forEach(mail::oweStandings);
        }
    }

    Stream<Connection> everyone() {
        return Stream.concat(onlookers.stream(), players.values().stream());
    }

    int onlookerCount() {
        return onlookers.size();
    }

    boolean isEmpty() {
        return players.isEmpty() && onlookers.isEmpty();
    }
}
