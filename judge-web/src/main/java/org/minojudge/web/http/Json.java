package org.minojudge.web.http;

import java.io.InputStream;
import java.lang.reflect.RecordComponent;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.databind.DatabindException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.json.JsonMapper;

/** JSON as the site speaks it: a record's {@code timeMs} is {@code time_ms}, and unknown members are ignored. */
public final class Json {
    public static final JsonMapper MAPPER = JsonMapper.builder()
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .build();

    private Json() {}

    static JsonNode parse(InputStream body) {
        try {
            JsonNode tree = MAPPER.readTree(body);
            if (tree.isMissingNode()) {
                throw HttpError.badRequest("http.json-object");
            }
            return tree;
        } catch (JacksonException e) {
            TokenStreamLocation at = e.getLocation();
            throw at == null
                    ? HttpError.badRequest("http.json-limits")
                    : HttpError.badRequest("http.json-syntax", at.getLineNr(), at.getColumnNr());
        }
    }

    static <T extends Record> T bind(JsonNode tree, Class<T> type) {
        if (!tree.isObject()) {
            throw HttpError.badRequest("http.json-object");
        }
        for (RecordComponent component : type.getRecordComponents()) {
            String name = component.getName().replaceAll("([A-Z])", "_$1").toLowerCase(Locale.ROOT);
            if (!tree.hasNonNull(name) && !component.getAnnotatedType().isAnnotationPresent(Nullable.class)) {
                throw HttpError.badRequest("http.missing", name).inField(name);
            }
        }
        try {
            return MAPPER.treeToValue(tree, type);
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
