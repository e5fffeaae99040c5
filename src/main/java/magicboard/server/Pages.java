package magicboard.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.ImmutableMap;
import com.google.common.hash.Hashing;
import com.google.common.io.ByteSource;
import com.google.common.io.Resources;
import io.javalin.config.RoutesConfig;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;

/** Serves web/ from the jar, under headers that keep users' text inert and browsers' copies fresh. */
final class Pages {
    private static final ImmutableMap<String, String> PAGES = ImmutableMap.<String, String>builder()
            .put("/", "home")
            .put("/join/{code}", "join")
            .put("/watch/{code}", "watch")
            .put("/embed/{code}", "embed")
            .put("/host", "host-setup")
            .put("/host/{code}", "host")
            .put("/report/{code}", "report")
            .put("/cards/{code}", "cards")
            .put("/learn", "learn")
            .put("/practice", "practice")
            .put("/daily", "daily")
            .put("/explore", "explore")
            .buildOrThrow();
    private static final Set<String> FRAMEABLE = Set.of("watch", "embed");
    private static final String LIT_HTML = "META-INF/resources/webjars/lit-html/3.3.2/";
    private static final String POLICY = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'";
    private static final String POLICY_HEADER = "Content-Security-Policy";
    private static final Pattern ASSET_PATH = Pattern.compile("(?:[\\w-]{1,60}/){0,5}[\\w-]{1,60}\\.(?:js|css|svg)");

    private record Asset(String text, ByteSource gzipped, String type, String etag) {}

    private static final Map<String, Asset> ASSETS = new ConcurrentHashMap<>();

    private Pages() {}

    static void addTo(RoutesConfig routes) {
        routes.before(request -> request.header(POLICY_HEADER, POLICY + "; frame-ancestors 'none'")
                .header("X-Content-Type-Options", "nosniff")
                .header("Referrer-Policy", "no-referrer")
                .header("Cache-Control", "no-store"));
        PAGES.forEach((path, page) -> routes.get(path, request -> {
            if (FRAMEABLE.contains(page)) {
                request.header(POLICY_HEADER, POLICY);
            }
            send(request, "web/pages/" + page + ".html");
        }));
        routes.get("/static/<path>", request -> sendAsset(request, "web/"));
        routes.get("/vendor/lit-html/<path>", request -> sendAsset(request, LIT_HTML));
    }

    static void sendNotFound(Context request) {
        request.status(HttpStatus.NOT_FOUND)
                .html(asset("web/pages/not-found.html").text());
    }

    private static void sendAsset(Context request, String folder) throws IOException {
        String path = request.pathParam("path");
        ServerReason.NO_SUCH_PATH.refuseIf(!ASSET_PATH.matcher(path).matches());
        send(request, folder + path);
    }

    // Javalin's own static files are tagged by size and time, which can leave an old script in use after an upgrade.
    private static void send(Context request, String resource) throws IOException {
        Asset asset = asset(resource);
        request.header("Cache-Control", "no-cache")
                .header("ETag", asset.etag())
                .header("Vary", "Accept-Encoding")
                .contentType(asset.type());
        if (asset.etag().equals(request.header("If-None-Match"))) {
            request.status(HttpStatus.NOT_MODIFIED);
        } else if (requireNonNullElse(request.header("Accept-Encoding"), "").contains("gzip")) {
            // Javalin would compress it again for every pupil.
            request.header("Content-Encoding", "gzip").result(asset.gzipped().openStream());
        } else {
            request.result(asset.text());
        }
    }

    private static Asset asset(String resource) {
        return ASSETS.computeIfAbsent(resource, Pages::read);
    }

    private static ByteSource gzip(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (GZIPOutputStream zipper = new GZIPOutputStream(bytes)) {
            zipper.write(text.getBytes(UTF_8));
        }
        return ByteSource.wrap(bytes.toByteArray());
    }

    private static Asset read(String resource) {
        URL url = Pages.class.getResource("/" + resource);
        if (url == null) {
            throw ServerReason.NO_SUCH_PATH.refusal();
        }
        try {
            String text = Resources.toString(url, UTF_8);
            String type = ContentType.mimeTypeByExtension(resource.substring(resource.lastIndexOf('.') + 1));
            return new Asset(
                    text,
                    gzip(text),
                    type + "; charset=utf-8",
                    "W/\"" + Hashing.murmur3_128().hashString(text, UTF_8) + "\"");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
