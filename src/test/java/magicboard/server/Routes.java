package magicboard.server;

import io.javalin.Javalin;
import java.util.List;
import org.assertj.core.util.introspection.FieldSupport;

/** The routes that a running server has registered. */
final class Routes {
    private Routes() {}

    /** Each as a method and a path, such as "GET /healthz". */
    static List<String> of(WebServer server) {
        Javalin javalin = FieldSupport.extraction().fieldValue("javalin", Javalin.class, server);
        return javalin.unsafe.internalRouter.allHttpHandlers().stream()
                .map(route -> route.endpoint)
                .filter(endpoint -> endpoint.method.isHttpMethod())
                .map(endpoint -> endpoint.method.name() + " " + endpoint.path)
                .toList();
    }
}
