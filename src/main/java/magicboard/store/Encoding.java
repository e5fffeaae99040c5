package magicboard.store;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import magicboard.game.Event;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.json.JsonMapper;

/** The stored JSON. It is apart from the wire's, which may change more freely, and it reads strictly. */
final class Encoding {
    private static final JsonMapper JSON = JsonMapper.builder()
            .changeDefaultPropertyInclusion(inclusion -> inclusion.withValueInclusion(JsonInclude.Include.NON_NULL))
            .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .build();
    private static final TypeReference<List<Event>> EVENTS = new TypeReference<>() {};
    private static final ObjectWriter EVENT_WRITER = JSON.writerFor(EVENTS);
    private static final ObjectReader EVENT_READER = JSON.readerFor(EVENTS);

    private Encoding() {}

    static String write(List<Event> events) {
        return EVENT_WRITER.writeValueAsString(events);
    }

    static String write(RoomSummary summary) {
        return JSON.writeValueAsString(summary);
    }

    static List<Event> readEvents(String json) {
        return EVENT_READER.readValue(json);
    }

    static RoomSummary readSummary(String json) {
        return JSON.readValue(json, RoomSummary.class);
    }
}
