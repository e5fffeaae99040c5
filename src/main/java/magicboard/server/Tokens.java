package magicboard.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.regex.Pattern;
import magicboard.protocol.Fields;
import magicboard.protocol.ShapeReason;

/** Secrets that stand for a seat or a host. Only their hashes are stored. */
public final class Tokens {
    private static final SecureRandom RANDOM = new SecureRandom();
    private static final int BYTES = 24;
    private static final Pattern OWN_TOKEN = Pattern.compile("[\\w-]{32,256}");

    private Tokens() {}

    public static String fresh() {
        byte[] bytes = new byte[BYTES];
        RANDOM.nextBytes(bytes);
        return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
    }

    /** Whether a secret of somebody's own choosing is long enough, and safe in a header and a link. */
    public static boolean isAcceptable(String token) {
        return OWN_TOKEN.matcher(token).matches();
    }

    static String own(Fields body) {
        String token = body.text("token");
        ShapeReason.BAD_TOKEN.refuseIf(!isAcceptable(token));
        return token;
    }

    static String hash(String token) {
        return Hashing.sha256().hashString(token, UTF_8).toString();
    }
}
