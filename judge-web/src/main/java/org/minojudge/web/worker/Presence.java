package org.minojudge.web.worker;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.minojudge.core.language.Language;

/**
 * What a process that judges says of itself every few seconds.
 *
 * @param speedMs the result of a speed check that has just ended, or null
 */
public record Presence(
        String host,
        int slots,
        List<Language> languages,
        long poolHits,
        long poolMisses,
        @Nullable Long speedMs) {}
