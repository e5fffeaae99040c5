package magicboard.game.view;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import magicboard.game.Game;
import magicboard.game.Seat;
import magicboard.game.scoring.Ranked;
import magicboard.game.scoring.Score;
import magicboard.game.scoring.TeamRow;
import org.jspecify.annotations.Nullable;

/** The public ranking, worked out once for all viewers. It holds until an event other than a plain action. */
public final class Scoreboard {
    private final List<Ranked<Score>> ranking;
    private final List<TeamRow> teams;
    private final Map<Seat, Integer> ranks = new HashMap<>();

    public Scoreboard(Game game) {
        ranking = Score.ranking(game, attempt -> !Secrecy.isFrozen(game, attempt.round()));
        teams = TeamRow.of(ranking);
    }

    List<Ranked<Score>> ranking() {
        return ranking;
    }

    List<TeamRow> teams() {
        return teams;
    }

    @Nullable
    Integer rankOf(Seat seat) {
        if (ranks.isEmpty()) {
            ranking.forEach(row -> ranks.put(row.entry().seat(), row.rank()));
        }
        return ranks.get(seat);
    }
}
