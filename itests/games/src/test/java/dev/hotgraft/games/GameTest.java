package dev.hotgraft.games;

import dev.hotgraft.testkit.GameExtension;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.ExtendWith;

/** Marks a class of end-to-end tests of the core. */
@Retention(RetentionPolicy.RUNTIME)
@Inherited
@Tag("core")
@ExtendWith(GameExtension.class)
@interface GameTest {}
