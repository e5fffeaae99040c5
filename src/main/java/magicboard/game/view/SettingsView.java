package magicboard.game.view;

import java.time.Instant;
import magicboard.game.Game;
import magicboard.game.Name;
import magicboard.game.Settings;
import org.jspecify.annotations.Nullable;

/** A room's settings as they stand, less its rounds, which may hold boards that nobody is to see yet. */
public record SettingsView(
        @Nullable Name title,
        Settings.Kind kind,
        Settings.Pace pace,
        Settings.Boards boards,
        Settings.Undo undo,
        int hints,
        @Nullable Integer roundSeconds,
        @Nullable Instant closesAt,
        Settings.LateJoin lateJoin,
        Settings.Tiebreak tiebreak,
        boolean nicknames,
        boolean personalLinks,
        Settings.Language language) {
    static SettingsView of(Game game) {
        Settings settings = game.settings();
        return new SettingsView(
                settings.title(),
                settings.kind(),
                settings.pace(),
                settings.boards(),
                settings.undo(),
                settings.hints(),
                settings.roundSeconds(),
                settings.closesAt(),
                settings.lateJoin(),
                settings.tiebreak(),
                game.showsNicknames(),
                settings.personalLinks(),
                settings.language());
    }
}
