package magicboard.server;

import static java.util.Objects.requireNonNullElse;

import com.google.common.net.InetAddresses;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import magicboard.cluster.Relay;
import magicboard.game.Refusal;
import magicboard.protocol.RoomCode;
import magicboard.rooms.Peer;
import magicboard.rooms.RoomReason;
import magicboard.rooms.Uplink;
import org.jspecify.annotations.Nullable;

/** In a cluster, passes whatever concerns another node's room on to that node. */
final class Relaying {
    private static final String ADDRESS_HEADER = "X-Magicboard-Caller";
    private static final String ORIGIN_HEADER = "X-Magicboard-Origin";

    /** Leads a socket to its room on another node. */
    interface Detour {
        Uplink open(Peer peer);
    }

    private final @Nullable Relay relay;

    Relaying(@Nullable Relay relay) {
        this.relay = relay;
    }

    void addTo(RoutesConfig routes, Door door) {
        routes.before(this::refuseImpostor);
        if (relay != null) {
            routes.before("/api/rooms/{code}", request -> passOn(relay, request, door.caller(request)));
            routes.before("/api/rooms/{code}/*", request -> passOn(relay, request, door.caller(request)));
        }
    }

    private void refuseImpostor(Context request) {
        ServerReason.NOT_A_NODE.refuseIf(request.header(Relay.PROOF_HEADER) != null && !isFromNode(request));
    }

    private boolean isFromNode(Context request) {
        String proof = request.header(Relay.PROOF_HEADER);
        return relay != null && proof != null && relay.isProof(proof);
    }

    /** The client for whom another node has made this request, if one has. */
    Optional<Caller> vouchedCaller(Context request) {
        if (!isFromNode(request)) {
            return Optional.empty();
        }
        return Caller.parse(requireNonNullElse(request.header(ADDRESS_HEADER), ""))
                .map(address -> new Caller(address, requireNonNullElse(request.header(ORIGIN_HEADER), "")));
    }

    private static Map<String, String> vouchFor(Caller caller) {
        return Map.of(ADDRESS_HEADER, InetAddresses.toAddrString(caller.address()), ORIGIN_HEADER, caller.origin());
    }

    private void passOn(Relay to, Context request, Caller caller) {
        to.ownerElsewhere(Door.code(request)).ifPresent(owner -> {
            // One hop is all it takes, unless the room has just moved. The client then tries again.
            RoomReason.ROOM_MOVING.refuseIf(isFromNode(request));
            Map<String, String> headers = new HashMap<>(vouchFor(caller));
            Optional.ofNullable(request.header("Authorization"))
                    .ifPresent(token -> headers.put("Authorization", token));
            Relay.Answer answer = to.request(
                    owner,
                    request.method().name(),
                    request.path(),
                    request.queryString(),
                    headers,
                    request.bodyAsBytes());
            answer.headers().forEach(request::header);
            request.status(answer.status()).result(answer.body()).skipRemainingHandlers();
        });
    }

    /** Found during the upgrade, which may wait for the database, as a socket's handlers may not. */
    Optional<Detour> detour(Context upgrade, Caller caller) {
        refuseImpostor(upgrade);
        Relay to = relay;
        Optional<String> code = RoomCode.parse(upgrade.pathParam("code"));
        if (to == null || code.isEmpty() || isFromNode(upgrade)) {
            return Optional.empty();
        }
        try {
            return to.ownerElsewhere(code.get())
                    .map(owner -> peer -> to.tunnel(owner, code.get(), vouchFor(caller), peer));
        } catch (Refusal databaseAway) {
            // The hello meets the same outage, and can be answered with a close code that says so.
            return Optional.empty();
        }
    }
}
