package dev.hotgraft.hooks.chain;

import dev.hotgraft.lib.crossing.Emit;
import dev.hotgraft.lib.crossing.GeneratedClass;
import dev.hotgraft.spi.owner.Owner;
import java.lang.classfile.ClassFile;
import java.lang.invoke.MethodType;
import java.util.function.Consumer;

/** Calls one mod's handlers from a class of that mod's, whose frames tell the owner that a call is in flight. */
public abstract class Doorway {

    public abstract <T> void enter(Consumer<T> handler, T argument);

    public static Doorway of(Owner owner) {
        MethodType enter = MethodType.methodType(void.class, Consumer.class, Object.class);
        Class<?> defined = new GeneratedClass("Handler", null).define(owner.marker(), members -> {
            GeneratedClass.extend(members, Doorway.class);
            members.withMethodBody(
                    "enter",
                    Emit.describe(enter),
                    ClassFile.ACC_PUBLIC,
                    code -> Emit.callOn(code.aload(1).aload(2), Consumer.class, "accept", void.class, Object.class)
                            .return_());
        });
        return (Doorway) GeneratedClass.instantiate(defined);
    }
}
