package org.minojudge.web.http;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.jetty.util.UrlEncoded;
import org.jspecify.annotations.Nullable;

/**
 * The fields of a query or a posted form, and the errors found in them. A getter throws a 400 that names a bad field.
 * To show a form again with what was typed, {@link #reject} it and hand it to the template.
 */
public final class Form {
    private static final int MAX_FIELDS = 20_000;
    private static final String WHOLE_FORM = "";

    private final Map<String, List<String>> values = new LinkedHashMap<>();
    private final Map<String, List<Upload>> files = new LinkedHashMap<>();
    private final Map<String, Text> errors = new LinkedHashMap<>();

    /** An empty form, to be filled with {@link #with} for its first showing. */
    public Form() {}

    static Form decode(String encoded) {
        if (encoded.chars().filter(c -> c == '&').count() >= MAX_FIELDS) {
            throw HttpError.badRequest("http.too-many-fields", MAX_FIELDS);
        }
        Form form = new Form();
        try {
            UrlEncoded.decodeUtf8To(encoded, 0, encoded.length(), form::add, false, false, false);
        } catch (IllegalArgumentException e) {
            throw HttpError.badRequest("http.bad-encoding");
        }
        return form;
    }

    void add(String name, String value) {
        // PostgreSQL can neither store nor search for this character.
        if (value.indexOf('\0') >= 0) {
            throw HttpError.badRequest("http.zero-byte", name).inField(name);
        }
        values.computeIfAbsent(name, unused -> new ArrayList<>()).add(value);
    }

    void add(String name, Upload file) {
        files.computeIfAbsent(name, unused -> new ArrayList<>()).add(file);
    }

    /** Sets a field; null clears it. */
    public Form with(String name, @Nullable Object value) {
        values.put(name, value == null ? List.of() : List.of(value.toString()));
        return this;
    }

    /** Exactly what was sent, or an empty string. */
    public String value(String name) {
        return all(name).stream().findFirst().orElse("");
    }

    public List<String> all(String name) {
        return List.copyOf(values.getOrDefault(name, List.of()));
    }

    /** The value without surrounding space, unless it is blank. */
    public Optional<String> optional(String name) {
        return Optional.of(value(name).strip()).filter(value -> !value.isEmpty());
    }

    public String required(String name) {
        return optional(name).orElseThrow(() -> missing(name));
    }

    public Optional<Long> number(String name, long min, long max) {
        return optional(name).map(text -> {
            HttpError refusal =
                    HttpError.badRequest("http.not-a-number", name, min, max).inField(name);
            try {
                long number = Long.parseLong(text);
                if (number < min || number > max) {
                    throw refusal;
                }
                return number;
            } catch (NumberFormatException e) {
                throw refusal;
            }
        });
    }

    /** A ticked box, or {@code true}; false when absent. */
    public boolean flag(String name) {
        return switch (value(name).strip().toLowerCase(Locale.ROOT)) {
            case "true", "on", "yes", "1" -> true;
            case "false", "off", "no", "0", "" -> false;
            default ->
                throw HttpError.badRequest("http.not-a-choice", name, "true, false")
                        .inField(name);
        };
    }

    /** A constant by its name, in any letter case. */
    public <E extends Enum<E>> Optional<E> choice(String name, Class<E> type) {
        List<E> choices = List.of(type.getEnumConstants());
        return optional(name)
                .map(text -> choices.stream()
                        .filter(choice -> choice.name().equalsIgnoreCase(text.replace('-', '_')))
                        .findFirst()
                        .orElseThrow(() -> {
                            String names = choices.stream().map(Enum::name).collect(Collectors.joining(", "));
                            return HttpError.badRequest("http.not-a-choice", name, names.toLowerCase(Locale.ROOT))
                                    .inField(name);
                        }));
    }

    public Optional<Upload> file(String name) {
        return files(name).stream().findFirst();
    }

    public List<Upload> files(String name) {
        return List.copyOf(files.getOrDefault(name, List.of()));
    }

    /** For {@code orElseThrow}. */
    public static HttpError missing(String name) {
        return HttpError.badRequest("http.missing", name).inField(name);
    }

    /** Keeps a refusal, to be shown beside the field that it names or else above the form. */
    public Form reject(HttpError error) {
        errors.putIfAbsent(error.members().getOrDefault("field", WHOLE_FORM).toString(), error.text());
        return this;
    }

    public boolean hasErrors() {
        return !errors.isEmpty();
    }

    public @Nullable Text error(String name) {
        return errors.get(name);
    }

    /** The error that belongs to no field. */
    public @Nullable Text error() {
        return errors.get(WHOLE_FORM);
    }

    /** As a query string, without empty fields. */
    String encode() {
        return values.entrySet().stream()
                .flatMap(field -> field.getValue().stream()
                        .filter(value -> !value.isEmpty())
                        .map(value -> Urls.encode(field.getKey()) + "=" + Urls.encode(value)))
                .collect(Collectors.joining("&"));
    }
}
