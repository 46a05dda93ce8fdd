package dev.hotgraft.api.memory;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Where a field is in its struct. See {@link Memory}. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Offset {

    /** In bytes from the start of the struct, or from the {@link #named} offset. */
    int value() default 0;

    /** An offset of the game's profile. A mod that starts without it waits, as it does for a symbol. */
    String named() default "";

    /** Makes the field an array with this many bytes an element. The method's first parameter is then the index. */
    int stride() default 0;
}
