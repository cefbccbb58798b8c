package org.minojudge.web.openapi;

import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** Checks JSON against the served description. An object may have no property that its schema does not name. */
final class Schemas {
    private final JsonNode document;

    Schemas(JsonNode document) {
        this.document = document;
    }

    JsonNode resolve(JsonNode node) {
        return node.has("$ref")
                ? resolve(document.requiredAt(node.get("$ref").asString().substring(1)))
                : node;
    }

    List<String> faults(JsonNode reference, JsonNode value, String where) {
        JsonNode schema = resolve(reference);
        if (schema.has("anyOf")) {
            return schema.get("anyOf")
                            .valueStream()
                            .anyMatch(choice -> faults(choice, value, where).isEmpty())
                    ? List.of()
                    : List.of(where + " is none of its choices: " + value);
        }
        String type = schema.required("type").asString();
        boolean fits = switch (type) {
            case "integer" -> value.isIntegralNumber();
            default -> value.getNodeType().name().equalsIgnoreCase(type);
        };
        if (!fits || (schema.has("enum") && schema.get("enum").valueStream().noneMatch(value::equals))) {
            return List.of(where + " is not as described: " + value);
        }
        List<String> faults = new ArrayList<>();
        if (value.isArray()) {
            value.forEach(item -> faults.addAll(faults(schema.get("items"), item, where + "[]")));
        }
        if (schema.has("properties")) {
            schema.path("required")
                    .valueStream()
                    .map(JsonNode::asString)
                    .filter(name -> !value.has(name))
                    .forEach(name -> faults.add(where + " lacks " + name));
            value.properties().forEach(property -> {
                JsonNode described = schema.get("properties").get(property.getKey());
                String inside = where + "." + property.getKey();
                faults.addAll(
                        described == null
                                ? List.of(inside + " is not described")
                                : faults(described, property.getValue(), inside));
            });
        }
        return faults;
    }
}
