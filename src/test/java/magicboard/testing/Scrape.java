package magicboard.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.regex.Pattern;
import magicboard.client.Api;

/** A server's metrics at one moment. */
public record Scrape(String text) {
    public static Scrape of(Site site) {
        Api.Answer answer = site.api().send("GET", "/metrics", Site.TEACHER_KEY, null);
        assertThat(answer.status()).isEqualTo(200);
        return new Scrape(answer.text());
    }

    /** The sum of the series of this name. It may go on into the labels, as in {@code name{cause="silent"}}. */
    public long value(String name) {
        return (long) exact(name);
    }

    public double exact(String name) {
        String start = name.contains("{") ? Pattern.quote(name) : name + "[ {]";
        return text.lines()
                .filter(Pattern.compile("^" + start).asPredicate())
                .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' ') + 1)))
                .sum();
    }

    /** How many sockets the server has closed with this code, or cut for this cause. */
    public long socketsEnded(String cause) {
        return value("magicboard_sockets_ended_total{cause=\"" + cause + "\"}");
    }
}
