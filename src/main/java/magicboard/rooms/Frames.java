package magicboard.rooms;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import magicboard.game.Event;
import magicboard.game.Game;
import magicboard.game.Seat;
import magicboard.game.play.Presence;
import magicboard.game.view.Role;
import magicboard.game.view.RoomView;
import magicboard.game.view.Scoreboard;
import magicboard.game.view.Standings;
import magicboard.game.view.StandingsFilter;
import magicboard.protocol.ServerMessage;

/** Renders a room's frames, and keeps those that many viewers share until something changes. */
final class Frames {
    private record PageKey(Role role, int offset) {}

    private final Game game;
    private final Presence presence;
    private final Map<Role, String> states = new EnumMap<>(Role.class);
    private final Map<PageKey, String> pages = new HashMap<>();
    private final Scoreboard scoreboard;

    Frames(Game game, Presence presence) {
        this.game = game;
        this.presence = presence;
        scoreboard = new Scoreboard(game);
    }

    String state(Connection viewer, long now) {
        Seat seat = viewer.seat;
        if (seat != null) {
            return new ServerMessage.State(RoomView.forPlayer(game, seat, scoreboard, now)).encode();
        }
        return states.computeIfAbsent(
                viewer.role, role -> new ServerMessage.State(RoomView.forOnlooker(game, role, now)).encode());
    }

    String standings(Connection viewer, long now) {
        return pages.computeIfAbsent(new PageKey(viewer.role, viewer.offset), key -> {
            Standings page = new StandingsFilter(game, presence, key.role(), now).page(scoreboard, key.offset());
            return new ServerMessage.StandingsPage(page).encode();
        });
    }

    void forgetFrames() {
        if (!states.isEmpty() || !pages.isEmpty()) {
            states.clear();
            pages.clear();
        }
    }

    void hear(Event event) {
        scoreboard.hear(event);
    }
}
