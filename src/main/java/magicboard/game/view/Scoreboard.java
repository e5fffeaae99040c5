package magicboard.game.view;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import magicboard.game.Attempt;
import magicboard.game.Event;
import magicboard.game.Game;
import magicboard.game.PlayEvent;
import magicboard.game.Seat;
import magicboard.game.SeatEvent;
import magicboard.game.scoring.Ranked;
import magicboard.game.scoring.Score;
import magicboard.game.scoring.TeamRow;
import org.jspecify.annotations.Nullable;

/** The public ranking, worked out once for all viewers. A solve or a join moves one row, and ranks nobody else again. */
public final class Scoreboard {
    private static final Comparator<Score> ROW_ORDER =
            Score.BEST_FIRST.thenComparingInt(score -> score.seat().order());

    private final Game game;
    private final List<Score> rows = new ArrayList<>();
    private final Map<String, Score> bySeat = new HashMap<>();
    private boolean stale = true;

    public Scoreboard(Game game) {
        this.game = game;
    }

    /** It has to hear of every event, once that is applied. */
    public void hear(Event event) {
        if (event instanceof PlayEvent.Solved solve) {
            moveRow(solve.seat());
        } else if (event instanceof SeatEvent change) {
            moveRow(change.seat());
        } else if (!(event instanceof PlayEvent)) {
            stale = true;
        }
    }

    private void moveRow(String id) {
        if (stale) {
            return;
        }
        Score old = bySeat.remove(id);
        if (old != null) {
            rows.remove(Collections.binarySearch(rows, old, ROW_ORDER));
        }
        Seat seat = game.seats().find(id);
        if (seat != null && seat.ranked()) {
            Score score = Score.of(seat, game.settings(), this::isPublic);
            rows.add(-Collections.binarySearch(rows, score, ROW_ORDER) - 1, score);
            bySeat.put(id, score);
        }
    }

    private boolean isPublic(Attempt attempt) {
        return !Secrecy.isFrozen(game, attempt.round());
    }

    private void refresh() {
        if (stale) {
            stale = false;
            rows.clear();
            bySeat.clear();
            for (Ranked<Score> row : Score.ranking(game, this::isPublic)) {
                rows.add(row.entry());
                bySeat.put(row.entry().seat().id(), row.entry());
            }
        }
    }

    /** Best first. */
    List<Score> scores() {
        refresh();
        return rows;
    }

    /** A view, which ranks only the rows that are read. */
    List<Ranked<Score>> ranking() {
        return Lists.transform(scores(), score -> new Ranked<>(score, rank(score)));
    }

    List<TeamRow> teams() {
        return game.seats().teamSizes().isEmpty() ? List.of() : TeamRow.of(scores());
    }

    @Nullable
    Integer rankOf(Seat seat) {
        refresh();
        Score score = bySeat.get(seat.id());
        return score == null ? null : rank(score);
    }

    // The search never finds a match, so it ends just after the rows that are better.
    private int rank(Score score) {
        return -Collections.binarySearch(rows, score, (row, own) -> Score.BEST_FIRST.compare(row, own) < 0 ? -1 : 1);
    }
}
