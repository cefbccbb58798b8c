package org.minojudge.web.openapi;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.minojudge.web.http.Json;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Expands the short notation of the files in {@code openapi/} to JSON Schema. {@code schemas.yaml} explains it. */
final class Shorthand {
    private static final Set<String> JSON_TYPES = Set.of("string", "integer", "number", "boolean", "object", "null");

    private Shorthand() {}

    /** From a map of properties, a list of allowed values, or a type followed by its description. */
    static ObjectNode schema(JsonNode shorthand) {
        if (shorthand.isObject()) {
            return object(shorthand);
        }
        if (shorthand.isArray()) {
            return node().put("type", "string").set("enum", shorthand);
        }
        List<String> words = List.of(shorthand.asString().split(" ", 2));
        ObjectNode schema = type(words.get(0));
        return words.size() == 1 ? schema : schema.put("description", words.get(1));
    }

    /** From a map of media types to types, or one type, which is then JSON. */
    static ObjectNode content(JsonNode shorthand) {
        ObjectNode content = node();
        (shorthand.isObject() ? shorthand : node().set("application/json", shorthand))
                .properties()
                .forEach(media -> content.putObject(media.getKey()).set("schema", schema(media.getValue())));
        return content;
    }

    private static ObjectNode object(JsonNode shorthand) {
        ObjectNode schema = node().put("type", "object");
        ArrayNode required = schema.putArray("required");
        ObjectNode properties = schema.putObject("properties");
        shorthand.properties().forEach(property -> {
            String name = property.getKey().replaceFirst("\\?$", "");
            if (name.equals(property.getKey())) {
                required.add(name);
            }
            properties.set(name, schema(property.getValue()));
        });
        return schema;
    }

    private static ObjectNode type(String name) {
        ObjectNode schema = node();
        if (name.contains("|")) {
            ArrayNode choices = schema.putArray("anyOf");
            Stream.of(name.split("\\|")).forEach(choice -> choices.add(type(choice)));
            return schema;
        }
        if (name.endsWith("[]")) {
            return schema.put("type", "array").set("items", type(name.substring(0, name.length() - 2)));
        }
        return switch (name) {
            case "bytes" -> schema.put("type", "string").put("format", "binary");
            case "time" -> schema.put("type", "string").put("format", "date-time");
            default ->
                JSON_TYPES.contains(name)
                        ? schema.put("type", name)
                        : schema.put("$ref", "#/components/schemas/" + name);
        };
    }

    private static ObjectNode node() {
        return Json.MAPPER.createObjectNode();
    }
}
