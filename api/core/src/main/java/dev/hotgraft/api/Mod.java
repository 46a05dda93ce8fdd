package dev.hotgraft.api;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks the main class of a mod. A mod has exactly one.
 *
 * <p>If the class is also a {@code @Component}, the mod runs once everything that the component references is there.
 * It is constructed and deactivated on the game thread, between frames. Whatever it has registered with Hotgraft is
 * removed when it stops.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Mod {

    /** The name that players see. */
    String name();

    /** Up to three numbers, such as {@code 1.4.0}. Exported packages have this version too. */
    String version();

    /** What tells this mod from all others, and names its settings. By default the package of the class. */
    String id() default "";

    /**
     * Whether the mod can start and stop only with the game. Adding, updating, switching or removing it is then
     * pending until the next start, and so is a change to another mod that would restart this one.
     */
    boolean needsRestart() default false;
}
