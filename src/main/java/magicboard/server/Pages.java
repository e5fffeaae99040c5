package magicboard.server;

import com.google.common.collect.ImmutableMap;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.util.Set;
import java.util.regex.Pattern;

/** Serves web/ from the jar, under headers that keep users' text inert. */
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
            Asset.at("web/pages/" + page + ".html").send(request);
        }));
        routes.get("/static/<path>", request -> sendAsset(request, "web/"));
        routes.get("/vendor/lit-html/<path>", request -> sendAsset(request, LIT_HTML));
    }

    static void sendNotFound(Context request) {
        request.status(HttpStatus.NOT_FOUND)
                .html(Asset.at("web/pages/not-found.html").text());
    }

    private static void sendAsset(Context request, String folder) throws IOException {
        String path = request.pathParam("path");
        ServerReason.NO_SUCH_PATH.refuseIf(!ASSET_PATH.matcher(path).matches());
        Asset.at(folder + path).send(request);
    }
}
