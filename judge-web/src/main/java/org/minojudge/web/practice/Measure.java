package org.minojudge.web.practice;

/** What a board ranks solutions by; less is better. */
public enum Measure {
    /** Milliseconds of CPU time on the slowest test. */
    TIME,
    /** Bytes of source. */
    SIZE
}
