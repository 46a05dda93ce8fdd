package dev.hotgraft.api.symbol;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Marks the method of a signature whose function is not called as a plain one of the game's platform is. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Convention {

    /** Where arguments and results go. */
    enum Abi {
        SYSTEM_V,
        /** That of Windows, and of {@code ms_abi} functions elsewhere. */
        MICROSOFT,
        /** A C++ method from Microsoft's compiler, which differs only if it returns a struct. */
        MICROSOFT_METHOD
    }

    Abi value();
}
