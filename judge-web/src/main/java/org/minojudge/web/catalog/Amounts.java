package org.minojudge.web.catalog;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.minojudge.core.size.DataSize;
import org.minojudge.web.http.Page;

/** Times and sizes as pages write them. */
public final class Amounts {
    private Amounts() {}

    /** A limit, such as {@code 1.5 s}. */
    public static String seconds(Page page, Duration time) {
        return page.t("catalog.seconds", time.toMillis() / 1000.0);
    }

    /** A measured time; a dash for none. */
    public static String milliseconds(Page page, @Nullable Duration time) {
        return time == null ? "–" : page.t("catalog.milliseconds", time.toMillis());
    }

    /** A limit, such as {@code 512 MiB}. */
    public static String mebibytes(Page page, DataSize size) {
        return page.t("catalog.mebibytes", size.kibibytes() / 1024.0);
    }

    /** Measured memory, with one decimal so that a column lines up; a dash for none. */
    public static String memory(Page page, @Nullable DataSize size) {
        return size == null ? "–" : page.t("catalog.mebibytes-used", size.kibibytes() / 1024.0);
    }
}
