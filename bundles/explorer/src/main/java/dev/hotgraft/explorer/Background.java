package dev.hotgraft.explorer;

import dev.hotgraft.api.ui.Tone;
import dev.hotgraft.api.ui.Ui;
import dev.hotgraft.spi.shell.CommandException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One answer that a page has asked for, worked out off the game thread. Game thread only. */
final class Background<T> {
    private @Nullable CompletableFuture<T> answer;

    CompletableFuture<T> ask(Supplier<T> question) {
        answer = CompletableFuture.supplyAsync(question, Background::start);
        return answer;
    }

    static void start(Runnable work) {
        Thread.ofPlatform().name("hotgraft explorer").daemon().start(work);
    }

    void clear() {
        answer = null;
    }

    /** Draws the answer, or what there is in its place. */
    void draw(Ui ui, Consumer<T> body) {
        if (answer == null) {
            return;
        }
        switch (answer.state()) {
            case SUCCESS -> body.accept(answer.resultNow());
            case FAILED -> {
                Throwable failure = answer.exceptionNow();
                ui.text(
                        failure instanceof CommandException ? String.valueOf(failure.getMessage()) : failure.toString(),
                        Tone.BAD);
            }
            default -> ui.text("Working…", Tone.MUTED);
        }
    }
}
