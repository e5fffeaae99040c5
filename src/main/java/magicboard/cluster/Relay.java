package magicboard.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import magicboard.rooms.Outage;
import magicboard.rooms.Peer;
import magicboard.rooms.RoomReason;
import org.eclipse.jetty.client.BytesRequestContent;
import org.eclipse.jetty.client.CompletableResponseListener;
import org.eclipse.jetty.client.ContentResponse;
import org.eclipse.jetty.client.HttpClient;
import org.eclipse.jetty.client.Request;
import org.eclipse.jetty.client.WWWAuthenticationProtocolHandler;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.util.component.LifeCycle;
import org.eclipse.jetty.websocket.client.ClientUpgradeRequest;
import org.eclipse.jetty.websocket.client.WebSocketClient;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Carries requests and sockets to the node that owns their room. It uses Jetty's client, which needs no thread for each
 * socket, and proves itself with a secret that the nodes share through the database.
 */
public final class Relay implements AutoCloseable {
    public static final String PROOF_HEADER = "X-Magicboard-Node";
    private static final Logger log = LoggerFactory.getLogger(Relay.class);
    private static final long CONNECT_MS = 3_000;
    private static final long REQUEST_SECONDS = 30;
    private static final int MAX_WAITING = 20_000;
    private static final int MAX_ANSWER_BYTES = 256 * 1024 * 1024;
    private static final int MAX_FRAME_BYTES = 16 * 1024 * 1024;

    public record Answer(int status, Map<String, String> headers, InputStream body) {}

    private final Leases leases;
    private final String secret;
    private final HttpClient http = new HttpClient();
    private final WebSocketClient sockets = new WebSocketClient(http);
    // How to cut each request and socket under way, and the run that it leads to.
    private final Map<Runnable, Long> underWay = new ConcurrentHashMap<>();

    public Relay(Leases leases, String secret) {
        this.leases = leases;
        this.secret = secret;
        http.setConnectTimeout(CONNECT_MS);
        http.setFollowRedirects(false);
        http.setMaxRequestsQueuedPerDestination(MAX_WAITING);
        sockets.setIdleTimeout(Duration.ZERO);
        sockets.setMaxTextMessageSize(MAX_FRAME_BYTES);
        LifeCycle.start(http);
        LifeCycle.start(sockets);
        // These would swallow a 401, and have the owner compress what this node unpacks again.
        http.getProtocolHandlers().remove(WWWAuthenticationProtocolHandler.NAME);
        http.getContentDecoderFactories().clear();
    }

    public boolean isProof(String shown) {
        return MessageDigest.isEqual(shown.getBytes(UTF_8), secret.getBytes(UTF_8));
    }

    /** The other node that has the room. If no live node has it, this one takes it. */
    public Optional<Leases.Owner> ownerElsewhere(String code) {
        try {
            return leases.ownerElsewhere(code);
        } catch (RuntimeException e) {
            throw Outage.report(e);
        }
    }

    /** Blocks until the owner has answered, or has lost its lease. */
    public Answer request(
            Leases.Owner owner,
            String method,
            String path,
            @Nullable String query,
            Map<String, String> headers,
            byte[] body) {
        Request request = http.newRequest(owner.url())
                .path(query == null ? path : path + "?" + query)
                .method(method)
                .headers(fields -> {
                    headers.forEach(fields::put);
                    fields.put(PROOF_HEADER, secret);
                })
                .body(new BytesRequestContent(body))
                .timeout(REQUEST_SECONDS, TimeUnit.SECONDS);
        CompletableFuture<ContentResponse> answer = new CompletableResponseListener(request, MAX_ANSWER_BYTES).send();
        Runnable cut = () -> answer.cancel(true);
        underWay.put(cut, owner.run());
        try {
            ContentResponse response = answer.join();
            Map<String, String> described = Stream.of(HttpHeader.CONTENT_TYPE, HttpHeader.CONTENT_DISPOSITION)
                    .filter(response.getHeaders()::contains)
                    .collect(Collectors.toMap(HttpHeader::asString, response.getHeaders()::get));
            return new Answer(response.getStatus(), described, new ByteArrayInputStream(response.getContent()));
        } catch (CompletionException | CancellationException e) {
            throw RoomReason.ROOM_MOVING.refusal();
        } finally {
            underWay.remove(cut);
        }
    }

    /** Opens a socket to the owner, whose frames and close go to the peer. It does not block. */
    public Tunnel tunnel(Leases.Owner owner, String code, Map<String, String> headers, Peer peer) {
        ClientUpgradeRequest request =
                new ClientUpgradeRequest(URI.create(owner.url().replaceFirst("^http", "ws") + "/ws/rooms/" + code));
        headers.forEach(request::setHeader);
        request.setHeader(PROOF_HEADER, secret);
        request.setTimeout(REQUEST_SECONDS, TimeUnit.SECONDS);
        Tunnel tunnel = new Tunnel(peer, underWay::remove);
        underWay.put(tunnel.cut, owner.run());
        try {
            sockets.connect(tunnel, request).exceptionally(failure -> {
                tunnel.cut.run();
                return null;
            });
        } catch (IOException e) {
            tunnel.cut.run();
        }
        return tunnel;
    }

    /** Once a second. A frozen owner closes nothing, so its lapsed lease is the only sign that it is gone. */
    public void cutLinksToLapsedOwners() {
        Map<Runnable, Long> before = Map.copyOf(underWay);
        if (before.isEmpty()) {
            return;
        }
        try {
            Set<Long> live = leases.liveRuns();
            before.forEach((cut, run) -> {
                if (!live.contains(run)) {
                    cut.run();
                }
            });
        } catch (RuntimeException databaseAway) {
            log.debug("Leases cannot be read. Their owners, if cut off too, close their own sockets.", databaseAway);
        }
    }

    @Override
    public void close() {
        LifeCycle.stop(sockets);
        LifeCycle.stop(http);
    }
}
