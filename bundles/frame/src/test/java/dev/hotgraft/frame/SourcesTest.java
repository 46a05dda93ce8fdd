package dev.hotgraft.frame;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotgraft.spi.frame.FrameSource;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class SourcesTest {

    private static final long SECOND = TimeUnit.SECONDS.toNanos(1);

    private final Sources sources = new Sources();
    private final Sources.Source swap = new Sources.Source("swap", FrameSource.Rank.BUFFER_SWAP);
    private final Sources.Source engine = new Sources.Source("engine", FrameSource.Rank.ENGINE);

    @Test
    void aLesserSourceCountsOnlyWhileTheBetterIsSilent() {
        assertThat(sources.elect(swap, 0)).isTrue();
        assertThat(sources.elect(engine, 1)).isTrue();
        assertThat(sources.elect(swap, 2)).isFalse();
        assertThat(sources.elect(swap, 2 * SECOND)).isTrue();
        assertThat(sources.elect(engine, 2 * SECOND + 1)).isTrue();
    }

    @Test
    void anotherThreadTakesOverOnlyWhenTheGameThreadIsSilent() {
        sources.elect(swap, 0);

        assertThat(CompletableFuture.supplyAsync(() -> sources.elect(swap, 1)).join())
                .isFalse();
        assertThat(CompletableFuture.supplyAsync(() -> sources.elect(swap, 2 * SECOND))
                        .join())
                .isTrue();
        assertThat(sources.thread()).isNotEqualTo(Thread.currentThread());
    }
}
