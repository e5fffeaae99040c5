package magicboard.server;

import io.javalin.http.Context;
import java.time.InstantSource;
import magicboard.game.Settings;
import magicboard.protocol.Fields;
import magicboard.protocol.SettingsReader;
import magicboard.protocol.ShapeReason;

/** What any new hosted room has to pass, whether it is a first game or the next. */
record Hosting(Door door, InstantSource clock) {
    Settings readSettings(Context request) {
        Settings settings = SettingsReader.read(Fields.parse(request.bodyAsBytes()));
        ServerReason.CUSTOM_BOARDS_RESERVED.refuseIf(
                settings.hasCustomBoards() && !door.credential(request).teacher());
        return settings;
    }

    void countIfStillOpen(Context request, Settings settings) {
        ShapeReason.CLOSING_PAST.refuseIf(settings.closedAt(clock.millis()));
        door.countNewRoom(request);
    }
}
