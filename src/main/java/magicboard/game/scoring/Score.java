package magicboard.game.scoring;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import magicboard.game.Attempt;
import magicboard.game.Game;
import magicboard.game.Round;
import magicboard.game.Seat;
import magicboard.game.Settings;

/**
 * What one player is ranked by.
 *
 * @param savedMs time left over in solved rounds. Ranking by it makes an unsolved round count as its full time
 */
public record Score(Seat seat, int points, int roundsAtPar, long savedMs) {
    private static final long UNTIMED_ROUND_SECONDS = Duration.ofDays(365).toSeconds();
    public static final Comparator<Score> BEST_FIRST = Comparator.comparingInt(Score::points)
            .thenComparingInt(Score::roundsAtPar)
            .thenComparingLong(Score::savedMs)
            .reversed();

    /** The players, best first, by the attempts that pass the test. */
    public static List<Ranked<Score>> ranking(Game game, Predicate<Attempt> counts) {
        Stream<Seat> players = game.seats().all().stream().filter(Seat::ranked);
        return Ranked.rank(players.map(seat -> of(seat, game.settings(), counts)), BEST_FIRST);
    }

    public static Score of(Seat seat, Settings settings, Predicate<Attempt> counts) {
        int points = 0;
        int roundsAtPar = 0;
        long savedMs = 0;
        for (Attempt attempt : seat.attempts()) {
            Attempt.Solve solve = attempt.best();
            if (solve != null && !attempt.round().voided() && counts.test(attempt)) {
                points += solve.points();
                roundsAtPar += attempt.solvedAtPar() ? 1 : 0;
                savedMs += Math.max(0, fullTimeMs(settings, attempt.round()) - solve.afterMs());
            }
        }
        return new Score(seat, points, roundsAtPar, settings.tiebreak() == Settings.Tiebreak.TIME ? savedMs : 0);
    }

    private static long fullTimeMs(Settings settings, Round round) {
        Integer seconds = settings.roundSeconds();
        return 1000 * (seconds == null ? UNTIMED_ROUND_SECONDS : (long) seconds + round.addedSeconds());
    }
}
