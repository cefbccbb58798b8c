package org.minojudge.web.http;

import java.util.List;

/** A message that is put into the reader's language when it is shown. An argument may itself be a text. */
public record Text(String key, List<Object> arguments) {
    public static Text of(String key, Object... arguments) {
        return new Text(key, List.of(arguments));
    }
}
