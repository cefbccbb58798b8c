package org.minojudge.web.http;

import com.fasterxml.jackson.annotation.Nulls;
import java.io.InputStream;
import java.lang.reflect.RecordComponent;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.StreamReadException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.DatabindException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** JSON as the site speaks it: a record's {@code timeMs} is {@code time_ms}, and unknown members are ignored. */
public final class Json {
    public static final JsonMapper MAPPER = JsonMapper.builder()
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .build();

    private static final int MAX_TOKENS = 20_000;
    /** A value of three bytes takes a hundred in memory, so their number has a limit beside the body's size. */
    private static final JsonMapper REQUESTS = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxTokenCount(MAX_TOKENS)
                            .build())
                    .build())
            .disable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();

    /** A list with a hole in it is refused here, and not by whoever trips over the hole. */
    private static final JsonMapper RECORDS = MAPPER.rebuild()
            .changeDefaultNullHandling(nulls -> nulls.withContentNulls(Nulls.FAIL))
            .build();

    /** A record's members by their names in JSON, and whether each is required. */
    private static final ClassValue<Map<String, Boolean>> MEMBERS = new ClassValue<>() {
        @Override
        protected Map<String, Boolean> computeValue(Class<?> type) {
            Map<String, Boolean> members = new LinkedHashMap<>();
            for (RecordComponent component : type.getRecordComponents()) {
                members.put(
                        component.getName().replaceAll("([A-Z])", "_$1").toLowerCase(Locale.ROOT),
                        !component.getAnnotatedType().isAnnotationPresent(Nullable.class));
            }
            return members;
        }
    };

    private Json() {}

    static JsonNode parse(InputStream body) {
        return parse(body, name -> true);
    }

    /** Members that are not wanted are passed over, and take no memory. */
    private static JsonNode parse(InputStream body, Predicate<String> wanted) {
        try (JsonParser parser = REQUESTS.createParser(body)) {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                throw HttpError.badRequest("http.json-object");
            }
            ObjectNode object = REQUESTS.createObjectNode();
            for (String name = parser.nextName(); name != null; name = parser.nextName()) {
                parser.nextToken();
                if (wanted.test(name)) {
                    object.set(name, parser.<JsonNode>readValueAsTree());
                } else {
                    parser.skipChildren();
                }
            }
            if (parser.nextToken() != null) {
                throw new StreamReadException(parser, "More follows the object");
            }
            return object;
        } catch (JacksonException e) {
            TokenStreamLocation at = e.getLocation();
            throw at == null || e instanceof StreamConstraintsException
                    ? HttpError.badRequest("http.json-limits", MAX_TOKENS)
                    : HttpError.badRequest("http.json-syntax", at.getLineNr(), at.getColumnNr());
        }
    }

    static <T extends Record> T bind(InputStream body, Class<T> type) {
        Map<String, Boolean> members = MEMBERS.get(type);
        JsonNode tree = parse(body, members::containsKey);
        members.forEach((name, required) -> {
            if (required && !tree.hasNonNull(name)) {
                throw HttpError.badRequest("http.missing", name).inField(name);
            }
        });
        try {
            return RECORDS.treeToValue(tree, type);
        } catch (DatabindException e) {
            if (e.getCause() instanceof HttpError refusal) {
                throw refusal;
            }
            String name = e.getPath().stream()
                    .map(step -> Objects.requireNonNullElse(step.getPropertyName(), Integer.toString(step.getIndex())))
                    .collect(Collectors.joining("."));
            throw HttpError.badRequest("http.json-type", name).inField(name);
        }
    }
}
