package org.minojudge.web.queue;

import tools.jackson.databind.json.JsonMapper;

/** The JSON in which payloads, results and notes travel: records, field by field. */
public final class JobJson {
    private static final JsonMapper MAPPER = JsonMapper.builder().build();

    private JobJson() {}

    public static String write(Object value) {
        return MAPPER.writeValueAsString(value);
    }

    public static <T> T read(String json, Class<T> type) {
        return MAPPER.readValue(json, type);
    }
}
