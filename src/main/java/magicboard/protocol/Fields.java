package magicboard.protocol;

import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import magicboard.game.Name;
import magicboard.puzzle.Board;
import magicboard.puzzle.SolutionTable;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectReader;

/** Reads one JSON object strictly: nothing is coerced, and a refusal names the field. */
public final class Fields {
    private static final int MAX_ECHO = 40;
    private static final ObjectReader TREES = Wire.JSON.readerFor(JsonNode.class);

    private final JsonNode object;
    private final String path;

    private Fields(JsonNode object, String path) {
        this.object = object;
        this.path = path;
    }

    public static Fields parse(String json) {
        return parse(() -> TREES.readTree(json));
    }

    /** An empty body counts as an empty object. */
    public static Fields parse(byte[] json) {
        return json.length == 0 ? parse("{}") : parse(() -> TREES.readTree(json));
    }

    private static Fields parse(Supplier<JsonNode> reader) {
        try {
            JsonNode node = reader.get();
            ShapeReason.NOT_JSON.refuseIf(!node.isObject());
            return new Fields(node, "");
        } catch (JacksonException malformed) {
            throw ShapeReason.NOT_JSON.refusal();
        }
    }

    /** Refuses any field but these. */
    public Fields only(String... names) {
        for (String name : object.propertyNames()) {
            ShapeReason.UNKNOWN_FIELD.refuseIf(!List.of(names).contains(name), path + echo(name));
        }
        return this;
    }

    /** Enough of a client's text to recognise it in a message. */
    static String echo(String text) {
        return text.codePoints().limit(MAX_ECHO).mapToObj(Character::toString).collect(Collectors.joining());
    }

    public boolean has(String name) {
        return object.has(name);
    }

    /** Reads the field if it is there. */
    public <T> @Nullable T optional(String name, Function<String, T> reader) {
        return has(name) ? reader.apply(name) : null;
    }

    private JsonNode required(String name) {
        JsonNode value = object.get(name);
        if (value == null) {
            throw ShapeReason.FIELD_MISSING.refusal(path + name);
        }
        return value;
    }

    public String text(String name) {
        JsonNode value = required(name);
        if (!value.isString()) {
            throw ShapeReason.NOT_TEXT.refusal(path + name);
        }
        return value.stringValue();
    }

    public int number(String name, int min, int max) {
        JsonNode value = required(name);
        if (!value.isInt() || value.intValue() < min || value.intValue() > max) {
            throw ShapeReason.NOT_IN_RANGE.refusal(path + name, min, max);
        }
        return value.intValue();
    }

    /** The field if it is a whole number, for naming it in an error. */
    @Nullable
    Integer numberIfAny(String name) {
        return object.path(name).isInt() ? object.get(name).intValue() : null;
    }

    public int par(String name) {
        return number(name, 1, SolutionTable.MAX_PAR);
    }

    public boolean flag(String name) {
        JsonNode value = required(name);
        ShapeReason.NOT_A_FLAG.refuseIf(!value.isBoolean(), path + name);
        return value.booleanValue();
    }

    public Name name(String name) {
        return Name.typed(text(name));
    }

    <E extends Enum<E>> E choice(String name, E fallback) {
        if (!has(name)) {
            return fallback;
        }
        List<E> choices = List.of(fallback.getDeclaringClass().getEnumConstants());
        List<String> names =
                choices.stream().map(choice -> Wire.nameOf(choice.name())).toList();
        int chosen = names.indexOf(text(name));
        ShapeReason.NOT_A_CHOICE.refuseIf(chosen < 0, path + name, String.join(", ", names));
        return choices.get(chosen);
    }

    Board board(String name) {
        return board(path + name, text(name));
    }

    public static Board board(String name, String digits) {
        try {
            return Board.parse(digits);
        } catch (IllegalArgumentException notABoard) {
            throw ShapeReason.NOT_A_BOARD.refusal(name);
        }
    }

    Instant time(String name) {
        try {
            return Instant.ofEpochMilli(
                    OffsetDateTime.parse(text(name)).toInstant().toEpochMilli());
        } catch (DateTimeParseException | ArithmeticException notATime) {
            throw ShapeReason.NOT_A_TIME.refusal(path + name);
        }
    }

    List<Fields> objects(String name, int max) {
        JsonNode list = required(name);
        boolean fits = list.isArray()
                && !list.isEmpty()
                && list.size() <= max
                && list.valueStream().allMatch(JsonNode::isObject);
        ShapeReason.NOT_A_LIST.refuseIf(!fits, path + name, max);
        return IntStream.range(0, list.size())
                .mapToObj(i -> new Fields(list.get(i), path + name + "[" + i + "]."))
                .toList();
    }
}
