package org.minojudge.core.packages;

import com.fasterxml.jackson.annotation.JsonValue;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.dataformat.yaml.YAMLMapper;
import tools.jackson.dataformat.yaml.YAMLWriteFeature;

/** A YAML map under construction, which keeps the order of its keys and leaves out what is empty. */
final class Document {
    private static final YAMLMapper YAML = YAMLMapper.builder()
            .disable(YAMLWriteFeature.WRITE_DOC_START_MARKER, YAMLWriteFeature.SPLIT_LINES)
            .build();

    private final Map<String, Object> entries = new LinkedHashMap<>();

    Document put(String key, @Nullable Object value) {
        if (value != null) {
            entries.put(key, value instanceof Double number ? number(number) : value);
        }
        return this;
    }

    Document putIf(boolean wanted, String key, @Nullable Object value) {
        return wanted ? put(key, value) : this;
    }

    /** The map under a key, made if need be. */
    Document child(String key) {
        return (Document) entries.computeIfAbsent(key, absent -> new Document());
    }

    @JsonValue
    Map<String, Object> entries() {
        Map<String, Object> filled = new LinkedHashMap<>(entries);
        filled.values().removeIf(value -> value instanceof Document inner && inner.isEmpty());
        return filled;
    }

    boolean isEmpty() {
        return entries().isEmpty();
    }

    Content content() {
        return new Content.Bytes(YAML.writeValueAsBytes(this));
    }

    /** Without a needless fraction or an exponent, which some YAML readers take for text. */
    static Object number(double number) {
        if (Double.isInfinite(number)) {
            return number > 0 ? "inf" : "-inf";
        }
        BigDecimal exact = BigDecimal.valueOf(number).stripTrailingZeros();
        return exact.scale() <= 0 ? exact.toBigInteger() : exact;
    }
}
