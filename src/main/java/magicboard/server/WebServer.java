package magicboard.server;

import com.google.common.base.Ticker;
import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.compression.Gzip;
import io.javalin.config.JavalinConfig;
import io.javalin.config.RoutesConfig;
import io.javalin.json.JavalinJackson3;
import java.time.InstantSource;
import java.util.List;
import java.util.random.RandomGenerator;
import magicboard.cluster.Relay;
import magicboard.daily.Daily;
import magicboard.protocol.ServerMessage;
import magicboard.protocol.Wire;
import magicboard.rooms.Rooms;
import magicboard.store.Directory;
import org.eclipse.jetty.server.LocalConnector;
import org.jspecify.annotations.Nullable;

/** The HTTP and WebSocket server. */
public final class WebServer implements AutoCloseable {
    private static final int MIN_COMPRESSED_BYTES = 300;

    /** What the routes work with. */
    public record Parts(
            Rooms rooms,
            Directory directory,
            Daily daily,
            @Nullable Relay relay,
            String teacherKey,
            String passSecret,
            InstantSource clock,
            Ticker ticker,
            RandomGenerator random) {}

    private final ServerOptions options;
    private final Addresses addresses;
    private final Sockets sockets;
    private final Errors errors;
    private final Relaying relaying;
    private final Javalin javalin;

    /** Listens at once. */
    public WebServer(ServerOptions options, Parts parts) {
        this.options = options;
        addresses = new Addresses(options, Nic::ofThisMachine);
        relaying = new Relaying(parts.relay());
        Door door = new Door(options, parts.directory(), parts.teacherKey(), relaying, parts.ticker());
        sockets = new Sockets(options, door, parts.rooms());
        errors = new Errors(door);
        javalin = Javalin.start(config -> {
            configure(config);
            addRoutes(config.routes, door, parts);
        });
    }

    /** Loads Jetty and the JSON library, by starting and stopping a server that has no port. */
    public static void rehearse() {
        Javalin.start(config -> {
                    hush(config);
                    config.jetty.addConnector((server, http) -> new LocalConnector(server));
                })
                .stop();
        new ServerMessage.Pong().encode();
    }

    private static void hush(JavalinConfig config) {
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.startup.startupWatcherEnabled = false;
    }

    private void configure(JavalinConfig config) {
        hush(config);
        config.jsonMapper(new JavalinJackson3(Wire.JSON, false));
        config.http.maxRequestSize = Lanes.MAX_BODY_BYTES;
        config.http.compressionStrategy = new CompressionStrategy(null, new Gzip());
        config.http.compressionStrategy.setDefaultMinSizeForCompression(MIN_COMPRESSED_BYTES);
        JettyTuning.apply(config.jetty, options, errors);
        // Javalin would answer a bare 500, and log it where nobody looks. Thrown on, it gets Jetty's log and our form.
        config.router.javaLangErrorHandler((response, error) -> {
            throw error;
        });
    }

    private void addRoutes(RoutesConfig routes, Door door, Parts parts) {
        Rooms rooms = parts.rooms();
        Passes passes = new Passes(parts.passSecret());
        Hosting hosting = new Hosting(door, parts.clock());
        errors.addTo(routes);
        Pages.addTo(routes);
        relaying.addTo(routes, door);
        new InfoRoutes(options, door, rooms, addresses).addTo(routes);
        new RoomRoutes(options, door, hosting, rooms, parts.directory(), parts.clock()).addTo(routes);
        new PlayAgainRoute(door, hosting, rooms, parts.directory()).addTo(routes);
        new JoinRoute(door, rooms, parts.directory(), passes, parts.ticker()).addTo(routes);
        new ClassRoutes(door, rooms, passes, addresses).addTo(routes);
        new ReportRoutes(door, rooms, parts.directory(), parts.clock()).addTo(routes);
        new SoloRoutes(door, rooms, parts.daily(), parts.random()).addTo(routes);
        new Metrics(door, sockets, rooms, errors.counts).addTo(routes);
        sockets.addTo(routes, relaying);
    }

    public int port() {
        return javalin.port();
    }

    /** Where a browser on this machine finds the server. */
    public String localUrl() {
        return options.onlyAddress()
                .map(address -> BaseUrls.of(address, port()))
                .orElse("http://localhost:" + port());
    }

    /** Where other devices may find it, best first. */
    public List<String> addresses() {
        return addresses.fromHere(port());
    }

    /** To be called once a second: pings sockets, and closes the silent ones. */
    public void beat() {
        sockets.beat();
    }

    @Override
    public void close() {
        sockets.closeAll();
        javalin.stop();
    }
}
