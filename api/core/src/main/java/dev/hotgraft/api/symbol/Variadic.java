package dev.hotgraft.api.symbol;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks the method of a signature whose function takes more than it declares, as {@code printf} does. The rest pass
 * through a hook untouched: all that are in registers, and 32 words of the stack.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Variadic {}
