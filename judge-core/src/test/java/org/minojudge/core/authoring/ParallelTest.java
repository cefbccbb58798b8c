package org.minojudge.core.authoring;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(30)
class ParallelTest {
    @Test
    void theFirstSuccessEndsTasksThatWouldGoOnForEver() throws Exception {
        assertThat(Parallel.any(List.of("wins", "waits", "waits"), task -> {
                    if (task.equals("waits")) {
                        new CountDownLatch(1).await();
                    }
                    return true;
                }))
                .isTrue();
        assertThat(Parallel.any(List.of(1, 2, 3), number -> number > 3)).isFalse();
    }
}
