package magicboard.protocol;

import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import magicboard.game.Name;
import magicboard.game.Refusal;
import magicboard.game.RoundPlan;
import magicboard.game.Settings;
import magicboard.game.Settings.Boards;
import magicboard.game.Settings.LateJoin;
import magicboard.game.Settings.Pace;
import magicboard.puzzle.Deal;
import magicboard.puzzle.SolutionTable;
import org.jspecify.annotations.Nullable;

/** Reads a room's settings, and fills in the defaults. */
public final class SettingsReader {
    private static final int DEFAULT_ROUND_SECONDS = 120;
    private static final List<RoundPlan> DEFAULT_ROUNDS =
            Stream.of(2, 2, 3, 3, 4).map(RoundPlan::ofPar).toList();

    private SettingsReader() {}

    public static Settings read(Fields in) {
        in.only(
                "title",
                "rounds",
                "roundSeconds",
                "pace",
                "closesAt",
                "boards",
                "undo",
                "hints",
                "lateJoin",
                "tiebreak",
                "nicknames",
                "personalLinks",
                "language");
        Pace pace = in.choice("pace", Pace.HOST);
        boolean selfPaced = pace == Pace.SELF;
        Boards boards = in.choice("boards", selfPaced ? Boards.PERSONAL : Boards.SAME);
        Instant closesAt = in.optional("closesAt", in::time);
        ShapeReason.CLOSING_NEEDS_SELF_PACE.refuseIf(closesAt != null && !selfPaced);
        ShapeReason.CLOSING_NEEDED.refuseIf(closesAt == null && selfPaced && boards == Boards.SAME);
        return new Settings(
                in.has("title") ? title(in.text("title")) : null,
                Settings.Kind.LESSON,
                in.has("rounds")
                        ? in.objects("rounds", Settings.MAX_ROUNDS).stream()
                                .map(SettingsReader::round)
                                .toList()
                        : DEFAULT_ROUNDS,
                roundSeconds(in, selfPaced),
                pace,
                closesAt,
                boards,
                in.choice("undo", Settings.Undo.COUNTED),
                in.has("hints") ? in.number("hints", 0, SolutionTable.MAX_PAR - 1) : Settings.DEFAULT_HINTS,
                in.choice("lateJoin", pace == Pace.HOST ? LateJoin.ASK : LateJoin.OPEN),
                in.choice("tiebreak", Settings.Tiebreak.NONE),
                in.has("nicknames") && in.flag("nicknames"),
                in.has("personalLinks") ? in.flag("personalLinks") : selfPaced,
                language(in));
    }

    public static Settings.Language language(Fields in) {
        return in.choice("language", Settings.Language.EN);
    }

    private static Name title(String typed) {
        try {
            return Name.typed(typed);
        } catch (Refusal notAName) {
            throw ShapeReason.BAD_TITLE.refusal(Name.MAX_LENGTH);
        }
    }

    private static @Nullable Integer roundSeconds(Fields in, boolean selfPaced) {
        if (in.has("roundSeconds")) {
            return in.number("roundSeconds", Settings.MIN_ROUND_SECONDS, Settings.MAX_ROUND_SECONDS);
        }
        return selfPaced ? null : DEFAULT_ROUND_SECONDS;
    }

    private static RoundPlan round(Fields in) {
        in.only("par", "start", "goal");
        if (!in.has("start") && !in.has("goal")) {
            return in.has("par") ? RoundPlan.ofPar(in.par("par")) : RoundPlan.ANY_PAIR;
        }
        ShapeReason.PAR_AND_BOARDS.refuseIf(in.has("par"));
        Deal deal = new Deal(in.board("start"), in.board("goal"));
        ShapeReason.SAME_BOARDS.refuseIf(deal.par() == 0);
        return RoundPlan.custom(deal);
    }
}
