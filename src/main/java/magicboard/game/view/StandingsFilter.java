package magicboard.game.view;

import com.google.common.primitives.Ints;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import magicboard.game.Attempt;
import magicboard.game.Game;
import magicboard.game.Name;
import magicboard.game.Round;
import magicboard.game.Seat;
import magicboard.game.play.Presence;
import magicboard.game.scoring.Ranked;
import magicboard.game.scoring.Score;
import magicboard.game.scoring.TeamRow;
import org.jspecify.annotations.Nullable;

/** Cuts the standings down to what one role may see. */
public final class StandingsFilter {
    private static final int PAGE = 50;
    private static final int PLAYER_PAGE_IN_LARGE_ROOM = 10;
    private static final int HOST_LIST = 100;

    private final Game game;
    private final Presence presence;
    private final Role role;
    private final Function<Seat, Name> naming;

    public StandingsFilter(Game game, Presence presence, Role role, long now) {
        this.game = game;
        this.presence = presence;
        this.role = role;
        this.naming = Secrecy.naming(game, role, now);
    }

    public Standings page(Scoreboard scoreboard, int offset) {
        List<Ranked<Score>> ranking = scoreboard.ranking();
        int size = role == Role.PLAYER && ranking.size() > PAGE ? PLAYER_PAGE_IN_LARGE_ROOM : PAGE;
        List<TeamRow> teams = scoreboard.teams();
        Game.Freeze freeze = game.freeze();
        return new Standings(
                ranking.size(),
                count(scoreboard, presence::isOnline),
                freeze == null ? count(scoreboard, this::isDone) : null,
                offset,
                IntStream.range(offset, Math.min(offset + size, ranking.size()))
                        .mapToObj(ranking::get)
                        .map(this::row)
                        .toList(),
                teams.isEmpty() ? null : teams.stream().limit(PAGE).toList(),
                game.recentSolves().stream()
                        .filter(this::isPublic)
                        .map(this::feedItem)
                        .toList(),
                freeze == null ? null : true,
                freeze == null ? null : revealed(freeze),
                freeze == null ? null : Ints.constrainToRange(ranking.size(), 1, freeze.revealedFrom() - 1),
                forHost(game.seats().with(Seat.Status.WAITING), naming),
                forHost(missing(), seat -> seat.status() == Seat.Status.ABSENT ? seat.name() : naming.apply(seat)));
    }

    private static int count(Scoreboard scoreboard, Predicate<Seat> test) {
        return (int) scoreboard.scores().stream().map(Score::seat).filter(test).count();
    }

    private boolean isDone(Seat seat) {
        Attempt attempt = game.currentAttempt(seat);
        return attempt != null
                && attempt.done()
                && (!game.settings().selfPaced()
                        || attempt.round().number() == game.plans().size());
    }

    // Under a freeze the feed is empty: old solves dropping off its end would count the hidden ones.
    private boolean isPublic(Attempt solve) {
        return game.freeze() == null && !solve.round().voided();
    }

    private Standings.FeedItem feedItem(Attempt solve) {
        Round round = solve.round();
        Seat seat = solve.seat();
        return new Standings.FeedItem(
                seat.id(), naming.apply(seat), round.number(), round.par(), solve.scoredMoves(), solve.points());
    }

    private Standings.Row row(Ranked<Score> ranked) {
        Seat seat = ranked.entry().seat();
        Attempt attempt = game.currentAttempt(seat);
        if (attempt != null && Secrecy.isFrozen(game, attempt.round())) {
            attempt = null;
        }
        return new Standings.Row(
                seat.id(),
                naming.apply(seat),
                seat.team(),
                ranked.rank(),
                ranked.entry().points(),
                attempt == null ? null : attempt.round().number(),
                attempt == null ? null : attempt.round().par(),
                attempt == null ? null : attempt.scoredMoves(),
                attempt == null ? null : attempt.solved(),
                attempt == null ? null : attempt.done(),
                presence.isOnline(seat));
    }

    private List<Standings.Row> revealed(Game.Freeze freeze) {
        if (!game.finished()) {
            return List.of();
        }
        return Score.ranking(game, attempt -> true).stream()
                .filter(ranked -> ranked.rank() >= freeze.revealedFrom())
                .limit(PAGE)
                .map(this::row)
                .toList();
    }

    private Stream<Seat> missing() {
        return game.seats().all().stream().filter(seat -> !seat.ranked() && seat.status() != Seat.Status.WAITING);
    }

    private @Nullable List<SeatName> forHost(Stream<Seat> seats, Function<Seat, Name> names) {
        return role == Role.HOST ? SeatName.list(seats.limit(HOST_LIST), names) : null;
    }
}
