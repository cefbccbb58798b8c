package org.minojudge.web.setter;

import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.minojudge.web.db.Events;
import org.minojudge.web.http.Response;

/** Streams the progress of background work to the template {@code setter/progress}, whose page reloads at the end. */
public final class LiveProgress {
    private LiveProgress() {}

    public record Step(String label, long done, long total) {}

    /** Each message of the topic is a step, and an empty one is the end. */
    public static Response follow(Events events, String topic, Function<String, Step> steps, BooleanSupplier ended) {
        return Response.events(stream -> {
            Runnable end = () -> {
                stream.send("end", true);
                stream.close();
            };
            Events.Subscription progress = events.subscribe(topic, message -> {
                if (message.isEmpty()) {
                    end.run();
                } else {
                    stream.send("step", steps.apply(message));
                }
            });
            stream.onClose(progress::close);
            // The end may have been among the lost messages; the browser comes back and asks again.
            Events.Subscription gaps = events.subscribe(Events.GAP, message -> stream.close());
            stream.onClose(gaps::close);
            if (ended.getAsBoolean()) {
                end.run();
            }
        });
    }
}
