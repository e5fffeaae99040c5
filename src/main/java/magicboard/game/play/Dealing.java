package magicboard.game.play;

import java.util.Objects;
import magicboard.game.Game;
import magicboard.game.PlayEvent;
import magicboard.game.Round;
import magicboard.game.RoundEvent;
import magicboard.game.RoundPlan;
import magicboard.game.Seat;
import magicboard.game.Settings;
import magicboard.puzzle.Deal;
import magicboard.puzzle.Deck;

/** Deals a round only when it is reached, so that no future round exists to leak. */
final class Dealing {
    private Dealing() {}

    static Round dealNextRound(Turn turn) {
        Game game = turn.game();
        int number = game.rounds().size() + 1;
        RoundPlan plan = game.plans().get(number - 1);
        Deal deal = plan.deal();
        int par = deal != null
                ? deal.par()
                : Objects.requireNonNullElseGet(plan.par(), () -> Deck.randomPar(turn.random()));
        if (deal == null && turn.settings().boards() == Settings.Boards.SAME) {
            deal = game.deck().draw(par, turn.random());
        }
        turn.record(new RoundEvent.Dealt(turn.now(), number, par, deal));
        return game.round(number);
    }

    static void dealIn(Turn turn, Seat seat, Round round) {
        Deal own = round.sharedDeal() == null ? turn.game().deck().draw(round.par(), turn.random()) : null;
        turn.record(new PlayEvent.Began(turn.now(), seat.id(), round.number(), own));
    }

    /** Gives a player who has just arrived a part in the room's round, if one is in play. */
    static void dealInLatecomer(Turn turn, Seat seat) {
        Round round = turn.game().currentRound();
        if (round != null
                && !round.ended()
                && seat.status() == Seat.Status.PLAYING
                && turn.game().currentAttempt(seat) == null) {
            dealIn(turn, seat, round);
        }
    }
}
