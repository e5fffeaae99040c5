package magicboard.game;

import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.util.List;
import magicboard.puzzle.Deal;
import magicboard.puzzle.SolutionTable;
import org.jspecify.annotations.Nullable;

/**
 * How a room is played. A lesson, homework, a race and solo practice differ only in these.
 *
 * @param roundSeconds absent for untimed rounds
 * @param personalLinks whether a roster seat needs its pass or PIN, and cannot be picked by name
 * @param language of generated nicknames; English if a stored room names none
 */
public record Settings(
        @Nullable Name title,
        Kind kind,
        List<RoundPlan> rounds,
        @Nullable Integer roundSeconds,
        Pace pace,
        @Nullable Instant closesAt,
        Boards boards,
        Undo undo,
        int hints,
        LateJoin lateJoin,
        Tiebreak tiebreak,
        boolean nicknames,
        boolean personalLinks,
        Language language) {
    public static final int MAX_ROUNDS = 50;
    public static final int MAX_PLAYERS = 5_000;
    public static final int MIN_ROUND_SECONDS = 5;
    public static final int MAX_ROUND_SECONDS = 3_600;
    public static final int DEFAULT_HINTS = 2;

    public enum Kind {
        LESSON,
        PRACTICE,
        DAILY
    }

    public enum Pace {
        HOST,
        AUTO,
        SELF
    }

    public enum Boards {
        SAME,
        PERSONAL
    }

    public enum Undo {
        COUNTED,
        FREE,
        OFF
    }

    public enum LateJoin {
        ASK,
        OPEN
    }

    public enum Tiebreak {
        NONE,
        TIME
    }

    public enum Language {
        EN,
        ZH
    }

    public Settings {
        language = requireNonNullElse(language, Language.EN);
    }

    public static Settings practice(List<RoundPlan> rounds, Language language) {
        return solo(Kind.PRACTICE, rounds, null, Undo.FREE, SolutionTable.MAX_PAR, language);
    }

    public static Settings daily(Deal deal, Instant closesAt, Language language) {
        return solo(Kind.DAILY, List.of(RoundPlan.custom(deal)), closesAt, Undo.COUNTED, 0, language);
    }

    private static Settings solo(
            Kind kind, List<RoundPlan> rounds, @Nullable Instant closesAt, Undo undo, int hints, Language language) {
        return new Settings(
                null,
                kind,
                rounds,
                null,
                Pace.SELF,
                closesAt,
                Boards.PERSONAL,
                undo,
                hints,
                LateJoin.OPEN,
                Tiebreak.NONE,
                true,
                false,
                language);
    }

    public boolean selfPaced() {
        return pace == Pace.SELF;
    }

    public boolean hasCustomBoards() {
        return rounds.stream().anyMatch(round -> round.deal() != null);
    }

    public boolean closedAt(long now) {
        return closesAt != null && now >= closesAt.toEpochMilli();
    }
}
