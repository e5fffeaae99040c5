package magicboard.game.view;

import java.util.List;
import magicboard.game.Name;
import magicboard.game.scoring.TeamRow;
import org.jspecify.annotations.Nullable;

/** One page of the leaderboard. */
public record Standings(
        int players,
        int online,
        @Nullable Integer done,
        int offset,
        List<Row> rows,
        @Nullable List<TeamRow> teams,
        List<FeedItem> feed,
        @Nullable Boolean frozen,
        @Nullable List<Row> revealed,
        @Nullable Integer nextPlace,
        @Nullable List<SeatName> waiting,
        @Nullable List<SeatName> missing) {

    /** The fields from {@code round} to {@code done} describe the player's current round. */
    public record Row(
            String id,
            Name name,
            @Nullable Name team,
            int rank,
            int points,
            @Nullable Integer round,
            @Nullable Integer par,
            @Nullable Integer moves,
            @Nullable Boolean solved,
            @Nullable Boolean done,
            boolean online) {}

    public record FeedItem(String id, Name name, int round, int par, int moves, int points) {}
}
