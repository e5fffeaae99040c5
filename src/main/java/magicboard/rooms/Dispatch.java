package magicboard.rooms;

import magicboard.game.Attempt;
import magicboard.game.GameReason;
import magicboard.game.Refusal;
import magicboard.game.Seat;
import magicboard.game.play.Playing;
import magicboard.game.play.Seating;
import magicboard.game.play.Turn;
import magicboard.game.view.Role;
import magicboard.protocol.ClientMessage;
import magicboard.protocol.ServerMessage;

/** Hands a client's message to the rule that it calls for, if the sender's role allows it. */
final class Dispatch {
    private final Mail mail;
    private final Quota quota;
    private final int maxActions;

    Dispatch(Mail mail, Quota quota, int maxActions) {
        this.quota = quota;
        this.mail = mail;
        this.maxActions = maxActions;
    }

    void handle(Turn turn, Connection sender, ClientMessage message) {
        if (sender.stateOwed) {
            // The state that answers hello, or ends a round, goes out before anything that this message causes.
            mail.render(sender, turn.now());
        }
        try {
            obey(turn, sender, message);
        } catch (Refusal refusal) {
            mail.reply(sender, ServerMessage.Refused.of(refusal, message), turn.now());
        }
    }

    private void obey(Turn turn, Connection sender, ClientMessage message) {
        if (message instanceof ClientMessage.Act act) {
            act(turn, sender, act);
        } else if (message instanceof ClientMessage.Ping) {
            mail.reply(sender, new ServerMessage.Pong(), turn.now());
        } else if (message instanceof ClientMessage.Next next) {
            Playing.next(turn, seatOf(sender), next.round());
            mail.oweState(sender);
        } else if (message instanceof ClientMessage.Leave) {
            Seating.leave(turn, seatOf(sender));
        } else if (message instanceof ClientMessage.Control control) {
            GameReason.HOST_ONLY.refuseIf(sender.role != Role.HOST);
            quota.obey(control.command(), turn);
        } else if (message instanceof ClientMessage.Page page) {
            GameReason.HOST_ONLY.refuseIf(sender.role == Role.PLAYER);
            sender.offset = page.offset();
            sender.toldStandings = "";
            mail.oweStandings(sender);
        } else {
            throw message.outOfPlace();
        }
    }

    private void act(Turn turn, Connection sender, ClientMessage.Act act) {
        Seat seat = seatOf(sender);
        quota.requireAction(seat, act);
        Attempt attempt = Playing.act(turn, seat, act.round(), act.seq(), act.action(), maxActions);
        mail.oweAck(sender, attempt);
        if (attempt.done() && sender.toldPhase != turn.game().phase(seat)) {
            mail.oweState(sender);
        }
    }

    private static Seat seatOf(Connection sender) {
        if (sender.seat == null) {
            throw GameReason.PLAYERS_ONLY.refusal();
        }
        return sender.seat;
    }
}
