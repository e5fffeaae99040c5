package magicboard.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import magicboard.game.Game;
import magicboard.game.Name;
import magicboard.game.Round;
import magicboard.game.Seat;
import magicboard.game.view.Debrief;
import magicboard.game.view.Puzzle;
import magicboard.game.view.Role;
import magicboard.game.view.Secrecy;

/** The class view of every round whose review is open to all. */
public record Debriefs(List<Entry> rounds) {
    public record Entry(int round, Puzzle puzzle, boolean voided, Debrief debrief) {}

    public static Debriefs of(Game game, long now) {
        Function<Seat, Name> naming = Secrecy.naming(game, Role.HOST, now);
        List<Entry> rounds = new ArrayList<>();
        for (Round round : game.rounds()) {
            Debrief debrief = Debrief.ifOpen(game, round, naming);
            if (debrief != null) {
                rounds.add(new Entry(round.number(), Puzzle.of(round), round.voided(), debrief));
            }
        }
        return new Debriefs(rounds);
    }
}
