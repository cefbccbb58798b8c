package org.minojudge.web.help;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.minojudge.web.db.Database;
import org.minojudge.web.db.Events;
import org.minojudge.web.http.Request;

/** Turns an event into the future that a deferred response waits for. */
final class Signals {
    private static final Duration LONGEST_WAIT = Duration.ofMinutes(5);

    private Signals() {}

    /** How long the caller will wait, by the query's {@code wait} in seconds. */
    static Duration patience(Request request) {
        long seconds = request.query().number("wait", 0, Integer.MAX_VALUE).orElse(0L);
        return Duration.ofSeconds(Math.min(seconds, LONGEST_WAIT.toSeconds()));
    }

    /** Completes at the topic's next message. Whoever stops waiting completes it, which ends the subscription. */
    @SuppressWarnings("FutureReturnValueIgnored") // Closing a subscription throws nothing.
    static CompletableFuture<Boolean> next(Database database, String topic) {
        CompletableFuture<Boolean> signal = new CompletableFuture<>();
        Events.Subscription subscription = database.events().subscribe(topic, message -> signal.complete(true));
        signal.whenComplete((result, failure) -> subscription.close());
        return signal;
    }
}
