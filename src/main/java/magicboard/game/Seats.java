package magicboard.game;

import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A room's seats in the order in which they were made, and the ways to find one. */
public final class Seats {
    /** Why a token no longer holds a seat. */
    public enum Farewell {
        REPLACED,
        REMOVED
    }

    private final Map<String, Seat> byId = new LinkedHashMap<>();
    private final Map<String, Seat> byName = new HashMap<>();
    private final Map<String, Seat> byTokenHash = new HashMap<>();
    private final Map<String, Farewell> farewells = new HashMap<>();
    private final Set<Name> nicknames = new HashSet<>();
    private final Map<Name, Integer> teamSizes = new LinkedHashMap<>();
    private int rosterSize;
    int made;

    Seats() {}

    void add(Seat seat) {
        byId.put(seat.id(), seat);
        byName.put(seat.name.key(), seat);
        nicknames.add(seat.nickname());
        seat.order = made++;
    }

    void remove(Seat seat) {
        setToken(seat, null, Farewell.REMOVED);
        setTeam(seat, null);
        setOnRoster(seat, false);
        byId.remove(seat.id());
        byName.remove(seat.name.key());
        nicknames.remove(seat.nickname());
    }

    void rename(Seat seat, Name name) {
        byName.remove(seat.name.key());
        seat.name = name;
        byName.put(name.key(), seat);
    }

    void setToken(Seat seat, @Nullable String tokenHash, Farewell toOldToken) {
        if (seat.tokenHash != null) {
            byTokenHash.remove(seat.tokenHash);
            farewells.put(seat.tokenHash, toOldToken);
        }
        seat.tokenHash = tokenHash;
        if (tokenHash != null) {
            byTokenHash.put(tokenHash, seat);
            farewells.remove(tokenHash);
        }
    }

    void setTeam(Seat seat, @Nullable Name team) {
        if (seat.team != null) {
            teamSizes.computeIfPresent(seat.team, (name, size) -> size == 1 ? null : size - 1);
        }
        seat.team = team;
        if (team != null) {
            teamSizes.merge(team, 1, Integer::sum);
        }
    }

    void setOnRoster(Seat seat, boolean onRoster) {
        rosterSize += Boolean.compare(onRoster, seat.onRoster);
        seat.onRoster = onRoster;
    }

    public Collection<Seat> all() {
        return Collections.unmodifiableCollection(byId.values());
    }

    public Stream<Seat> with(Seat.Status status) {
        return all().stream().filter(seat -> seat.status == status);
    }

    /** The seat with this id, or a refusal. */
    public Seat get(String id) {
        Seat seat = byId.get(id);
        if (seat == null) {
            throw GameReason.NO_SUCH_PLAYER.refusal();
        }
        return seat;
    }

    public @Nullable Seat find(String id) {
        return byId.get(id);
    }

    public @Nullable Seat named(Name name) {
        return byName.get(name.key());
    }

    public @Nullable Seat heldBy(String tokenHash) {
        return byTokenHash.get(tokenHash);
    }

    public @Nullable Farewell farewellTo(String tokenHash) {
        return farewells.get(tokenHash);
    }

    public int farewellCount() {
        return farewells.size();
    }

    public boolean hasNickname(Name nickname) {
        return nicknames.contains(nickname);
    }

    public boolean hasRoster() {
        return rosterSize > 0;
    }

    public Map<Name, Integer> teamSizes() {
        return Collections.unmodifiableMap(teamSizes);
    }

    /** Counts removed seats too, and those of earlier games in the series, so that no id is used twice. */
    public int made() {
        return made;
    }
}
