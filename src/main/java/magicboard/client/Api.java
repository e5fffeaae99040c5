package magicboard.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.time.Duration;
import java.util.Objects;
import magicboard.protocol.Wire;
import okhttp3.Dispatcher;
import okhttp3.Headers;
import okhttp3.HttpUrl;
import okhttp3.MediaType;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.RequestBody;
import okhttp3.Response;
import okhttp3.WebSocket;
import okhttp3.WebSocketListener;
import okio.ByteString;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** One server's HTTP routes, and the way to open its sockets. */
public final class Api implements AutoCloseable {
    public record Answer(int status, Headers headers, ByteString body) {
        public JsonNode json() {
            return Wire.JSON.readTree(body.toByteArray());
        }

        public String text() {
            return body.utf8();
        }
    }

    /** The server could not be reached, or turned a request down. */
    public static final class Failure extends RuntimeException {
        Failure(String message, @Nullable Throwable cause) {
            super(message, cause);
        }

        @Override
        public String getMessage() {
            return requireNonNull(super.getMessage());
        }
    }

    private final HttpUrl base;
    private final OkHttpClient http;

    public Api(String url) {
        HttpUrl parsed = HttpUrl.parse(url);
        if (parsed == null) {
            throw new Failure(url + " is not a web address, such as http://localhost:7070.", null);
        }
        base = parsed;
        // Each open socket counts as a running call, and by default only 64 may run.
        Dispatcher dispatcher = new Dispatcher();
        dispatcher.setMaxRequests(Integer.MAX_VALUE);
        http = new OkHttpClient.Builder()
                .dispatcher(dispatcher)
                .readTimeout(Duration.ofSeconds(20))
                .pingInterval(Duration.ofSeconds(20))
                .build();
    }

    /** Bytes and text are sent as they are, and any other body as JSON. Headers are names and values in turn. */
    public Answer send(String method, String path, @Nullable String token, @Nullable Object body, String... headers) {
        Request.Builder request = new Request.Builder().url(url(path)).headers(Headers.of(headers));
        request.method(method, body == null && !method.equals("POST") ? null : encode(body));
        if (token != null) {
            request.header("Authorization", "Bearer " + token);
        }
        try (Response response = http.newCall(request.build()).execute()) {
            return new Answer(
                    response.code(), response.headers(), response.body().byteString());
        } catch (IOException e) {
            throw new Failure("Cannot reach " + base + " (" + e.getMessage() + ").", e);
        }
    }

    private static RequestBody encode(@Nullable Object body) {
        if (body instanceof byte[] bytes) {
            return RequestBody.create(bytes);
        } else if (body == null || body instanceof String) {
            return RequestBody.create(Objects.toString(body, "").getBytes(UTF_8));
        }
        return RequestBody.create(Wire.JSON.writeValueAsBytes(body), MediaType.get("application/json"));
    }

    /** The answer of a request that must succeed. */
    public JsonNode get(String path, @Nullable String token) {
        return successful(send("GET", path, token, null));
    }

    /** The answer of a request that must succeed. */
    public JsonNode post(String path, @Nullable String token, @Nullable Object body) {
        return successful(send("POST", path, token, body));
    }

    public JsonNode successful(Answer answer) {
        if (!requireNonNullElse(answer.headers().get("Content-Type"), "").contains("json")) {
            throw new Failure(
                    base + " does not answer like a Magic Board server (status " + answer.status() + ").", null);
        } else if (answer.status() >= 400) {
            throw new Failure(answer.json().path("message").asString("Status " + answer.status()), null);
        }
        return answer.json();
    }

    WebSocket openSocket(String code, WebSocketListener listener) {
        return http.newWebSocket(
                new Request.Builder().url(url("/ws/rooms/" + code)).build(), listener);
    }

    private HttpUrl url(String path) {
        return requireNonNull(base.resolve(path));
    }

    @Override
    public void close() {
        http.dispatcher().cancelAll();
        http.dispatcher().executorService().shutdown();
        http.connectionPool().evictAll();
    }
}
