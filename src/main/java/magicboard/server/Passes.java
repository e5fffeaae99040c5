package magicboard.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.HashCode;
import com.google.common.hash.HashFunction;
import com.google.common.hash.Hashing;
import java.security.MessageDigest;
import magicboard.game.Game;
import magicboard.game.Name;
import magicboard.game.Seat;
import org.jspecify.annotations.Nullable;

/** A seat's personal pass and PIN. They are derived, not stored, so a card can be printed again at any time. */
final class Passes {
    record Card(String id, Name name, @Nullable Name team, String pass, String pin) {
        boolean fits(String secret) {
            byte[] shown = secret.getBytes(UTF_8);
            return MessageDigest.isEqual(shown, pass.getBytes(UTF_8))
                    || MessageDigest.isEqual(shown, pin.getBytes(UTF_8));
        }
    }

    private static final int PASS_DIGITS = 24;

    private final HashFunction signer;

    Passes(String secret) {
        signer = Hashing.hmacSha256(secret.getBytes(UTF_8));
    }

    Card card(Game game, Seat seat) {
        HashCode code = signer.hashString(subject(game, seat), UTF_8);
        String hex = code.toString();
        // The PIN takes the code's first bytes and the pass its last, so that neither gives the other away.
        String pass = seat.id() + "-" + hex.substring(hex.length() - PASS_DIGITS);
        String pin = Long.toString(100_000 + Math.floorMod(code.asLong(), 900_000));
        return new Card(seat.id(), seat.name(), seat.team(), pass, pin);
    }

    /**
     * What a card stands for: one seat, through a whole series, until its pass is renewed. The id alone would not do: it
     * is given out again once the game that made the seat is deleted.
     */
    static String subject(Game game, Seat seat) {
        return game.opened().series() + "/" + seat.id() + "/" + seat.nickname() + "/" + seat.passVersion();
    }

    static String seatOf(String pass) {
        return pass.substring(0, Math.max(0, pass.indexOf('-')));
    }
}
