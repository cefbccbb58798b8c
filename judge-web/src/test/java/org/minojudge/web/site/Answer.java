package org.minojudge.web.site;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.net.http.HttpResponse;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.minojudge.web.http.Json;
import tools.jackson.databind.JsonNode;

/** A response that a test has received. */
public record Answer(HttpResponse<byte[]> response) {
    public int status() {
        return response.statusCode();
    }

    /** Fails, showing the body, on any other status. */
    @CanIgnoreReturnValue
    public Answer expect(int status) {
        assertThat(status()).as(() -> response.uri().getPath() + ": " + text()).isEqualTo(status);
        return this;
    }

    /** Null when absent. */
    public String header(String name) {
        return response.headers().firstValue(name).orElse(null);
    }

    public byte[] bytes() {
        return response.body();
    }

    public String text() {
        return new String(bytes(), UTF_8);
    }

    public JsonNode json() {
        return Json.MAPPER.readTree(bytes());
    }

    public Document html() {
        return Jsoup.parse(text());
    }
}
