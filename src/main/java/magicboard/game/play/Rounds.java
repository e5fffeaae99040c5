package magicboard.game.play;

import java.util.List;
import magicboard.game.Game;
import magicboard.game.GameReason;
import magicboard.game.Phase;
import magicboard.game.PlayEvent;
import magicboard.game.RoomEvent;
import magicboard.game.Round;
import magicboard.game.RoundEvent;
import magicboard.game.Seat;
import magicboard.game.Settings;

/** The course of a game: starting, pausing, changing and ending its rounds. What is already so is left alone. */
final class Rounds {
    private Rounds() {}

    static void start(Turn turn, int number) {
        Game game = turn.game();
        GameReason.NOT_AT_THIS_PACE.refuseIf(turn.settings().selfPaced());
        if (number >= 1 && number <= game.roundNumber()) {
            return;
        }
        GameReason.WRONG_ROUND.refuseIf(
                number != game.roundNumber() + 1 || number > game.plans().size(), number);
        GameReason.GAME_OVER.refuseIf(game.finished());
        GameReason.ROUND_IN_PLAY.refuseIf(game.phase() == Phase.ROUND);

        resume(turn);
        if (number == 1) {
            Seating.expectThoseWhoWent(turn);
        }
        Round round = Dealing.dealNextRound(turn);
        turn.seats().with(Seat.Status.PLAYING).forEach(seat -> Dealing.dealIn(turn, seat, round));
    }

    static void end(Turn turn, int number) {
        GameReason.NOT_AT_THIS_PACE.refuseIf(turn.settings().selfPaced());
        Round round = turn.game().round(number);
        if (!round.ended()) {
            resume(turn);
            end(turn, round);
        }
    }

    private static void end(Turn turn, Round round) {
        if (!round.ended()) {
            turn.record(new RoundEvent.Ended(turn.now(), round.number()));
        }
    }

    /** A pause stays: it is the host's to lift, not the last player's by leaving. */
    static void endIfAllDone(Turn turn) {
        Round round = turn.game().currentRound();
        if (round != null && round.inPlay().isEmpty() && !round.attempts().isEmpty()) {
            end(turn, round);
        }
    }

    static void finish(Turn turn) {
        if (!turn.game().finished()) {
            resume(turn);
            turn.game().rounds().forEach(round -> end(turn, round));
            turn.record(new RoomEvent.Finished(turn.now()));
        }
    }

    static void pause(Turn turn) {
        GameReason.GAME_OVER.refuseIf(turn.game().finished());
        if (!turn.game().clock().paused()) {
            turn.record(new RoomEvent.Paused(turn.now()));
        }
    }

    static void resume(Turn turn) {
        if (turn.game().clock().paused()) {
            turn.record(new RoomEvent.Resumed(turn.now()));
        }
    }

    static void addTime(Turn turn, int number, int seconds) {
        GameReason.NOT_AT_THIS_PACE.refuseIf(turn.settings().selfPaced());
        Round round = turn.game().round(number);
        GameReason.NO_ROUND_IN_PLAY.refuseIf(round.ended());
        GameReason.TOO_MUCH_TIME.refuseIf(
                round.addedSeconds() + seconds > Settings.MAX_ROUND_SECONDS, Settings.MAX_ROUND_SECONDS);
        turn.record(new RoundEvent.Lengthened(turn.now(), number, seconds));
    }

    static void voidRound(Turn turn, int number) {
        Round round = turn.game().round(number);
        if (!round.voided()) {
            turn.record(new RoundEvent.Voided(turn.now(), number));
            if (turn.settings().selfPaced()) {
                // The round itself goes on, since others have yet to reach it.
                List.copyOf(round.inPlay())
                        .forEach(attempt -> turn.record(
                                new PlayEvent.Stopped(turn.now(), attempt.seat().id())));
            } else {
                end(turn, round);
            }
        }
    }

    static void addRound(Turn turn, int number, int par) {
        GameReason.NOT_AT_THIS_PACE.refuseIf(turn.settings().selfPaced());
        int planned = turn.game().plans().size();
        if (number <= planned) {
            return;
        }
        GameReason.WRONG_ROUND.refuseIf(number != planned + 1, number);
        GameReason.GAME_OVER.refuseIf(turn.game().finished());
        GameReason.TOO_MANY_ROUNDS.refuseIf(number > Settings.MAX_ROUNDS, Settings.MAX_ROUNDS);
        turn.record(new RoundEvent.Planned(turn.now(), par));
    }
}
