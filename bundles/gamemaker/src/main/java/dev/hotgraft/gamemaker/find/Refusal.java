package dev.hotgraft.gamemaker.find;

/** A route has found nothing, or nothing that passes its proof. The message says which, with no capital. */
public final class Refusal extends RuntimeException {
    public Refusal(String why) {
        super(why, null, false, false);
    }

    public static void unless(boolean holds, String why) {
        if (!holds) {
            throw new Refusal(why);
        }
    }
}
