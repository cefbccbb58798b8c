package org.minojudge.web.http;

import java.io.InputStream;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What a response carries. */
sealed interface Payload {
    /** The gzip form is made on demand unless it is given. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and a copy would be wasted.
    record Bytes(byte[] plain, byte @Nullable [] gzipped) implements Payload {}

    record Template(String name, Map<String, @Nullable Object> parameters) implements Payload {}

    record Redirect(@Nullable Text flash) implements Payload {}

    /** The length is negative when it is not known. */
    record Download(Callable<InputStream> content, long length) implements Payload {}

    record Deferred(CompletableFuture<?> signal, Callable<Response> answer) implements Payload {}

    record Live(EventStream.Format format, Consumer<EventStream> subscriber) implements Payload {}
}
