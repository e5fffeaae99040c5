package magicboard.report;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import magicboard.game.Attempt;
import magicboard.game.Game;
import magicboard.game.Name;
import magicboard.game.Phase;
import magicboard.game.Seat;
import magicboard.game.scoring.Ranked;
import magicboard.game.scoring.Score;
import magicboard.game.scoring.TeamRow;
import magicboard.game.view.Puzzle;
import magicboard.game.view.Secrecy;
import org.jspecify.annotations.Nullable;

/** A game's marks, from its ended rounds: best first, with absent pupils last. */
public record Results(
        String code,
        @Nullable Name title,
        Instant createdAt,
        Phase phase,
        List<RoundHeading> rounds,
        @Nullable List<TeamRow> teams,
        List<Player> players) {

    public record RoundHeading(int round, int par, boolean voided) {}

    public record Player(
            String id,
            Name name,
            Name nickname,
            @Nullable Name team,
            boolean absent,
            @Nullable Integer rank,
            int points,
            List<Mark> rounds) {}

    /** The boards, the solution and the line are left out while anyone can still score on the deal. */
    public record Mark(
            int round,
            @JsonUnwrapped Puzzle puzzle,
            @Nullable String line,
            int moves,
            int hints,
            boolean solved,
            int points,
            boolean voided) {}

    public static Results of(Game game) {
        List<Ranked<Score>> ranking = Score.ranking(game, attempt -> Secrecy.isOver(game, attempt));
        Stream<Player> present = ranking.stream()
                .map(row ->
                        player(game, row.entry().seat(), row.rank(), row.entry().points()));
        Stream<Player> absent = game.seats().all().stream()
                .filter(seat -> (seat.onRoster() || seat.carriedOver()) && !seat.ranked())
                .map(seat -> player(game, seat, null, 0));
        List<TeamRow> teams = TeamRow.of(ranking.stream().map(Ranked::entry).toList());
        return new Results(
                game.code(),
                game.settings().title(),
                game.createdAt(),
                game.phase(),
                game.rounds().stream()
                        .filter(round -> round.ended() || game.settings().selfPaced())
                        .map(round -> new RoundHeading(round.number(), round.par(), round.voided()))
                        .toList(),
                teams.isEmpty() ? null : teams,
                Stream.concat(present, absent).toList());
    }

    private static Player player(Game game, Seat seat, @Nullable Integer rank, int points) {
        List<Mark> marks = seat.attempts().stream()
                .filter(attempt -> Secrecy.isOver(game, attempt))
                .map(attempt -> mark(game, attempt))
                .toList();
        return new Player(seat.id(), seat.name(), seat.nickname(), seat.team(), rank == null, rank, points, marks);
    }

    private static Mark mark(Game game, Attempt attempt) {
        boolean open = Secrecy.isOpen(game, attempt);
        return new Mark(
                attempt.round().number(),
                open ? Puzzle.of(game, attempt) : Puzzle.parOnly(attempt.round()),
                open ? attempt.scoredLine() : null,
                attempt.scoredMoves(),
                attempt.hintsTaken(),
                attempt.solved(),
                attempt.points(),
                attempt.round().voided());
    }
}
