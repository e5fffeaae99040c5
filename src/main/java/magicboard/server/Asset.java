package magicboard.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.google.common.hash.Hashing;
import com.google.common.io.ByteSource;
import com.google.common.io.Resources;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.GZIPOutputStream;

/**
 * One text file from the jar, read and compressed once. Javalin's own static files are tagged by size and time, which
 * can leave an old script in use after an upgrade, and are compressed again for every pupil.
 */
record Asset(String text, ByteSource gzipped, String type, String etag) {
    private static final Map<String, Asset> READ = new ConcurrentHashMap<>();

    static Asset at(String resource) {
        return READ.computeIfAbsent(resource, Asset::read);
    }

    private static Asset read(String resource) {
        URL url = Asset.class.getResource("/" + resource);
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

    private static ByteSource gzip(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (GZIPOutputStream zipper = new GZIPOutputStream(bytes)) {
            zipper.write(text.getBytes(UTF_8));
        }
        return ByteSource.wrap(bytes.toByteArray());
    }

    void send(Context request) throws IOException {
        request.header("Cache-Control", "no-cache")
                .header("ETag", etag)
                .header("Vary", "Accept-Encoding")
                .contentType(type);
        if (etag.equals(request.header("If-None-Match"))) {
            request.status(HttpStatus.NOT_MODIFIED);
        } else if (requireNonNullElse(request.header("Accept-Encoding"), "").contains("gzip")) {
            request.header("Content-Encoding", "gzip").result(gzipped.openStream());
        } else {
            request.result(text);
        }
    }
}
