package dev.hotgraft.hooks;

import dev.hotgraft.lib.crossing.Bits;
import dev.hotgraft.lib.crossing.Emit;
import dev.hotgraft.lib.crossing.GeneratedClass;
import dev.hotgraft.spi.call.Call;
import dev.hotgraft.spi.call.Signature;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.TypeKind;
import java.lang.constant.ConstantDescs;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.util.Objects;
import java.util.function.UnaryOperator;

/** Generates a link's code: the {@code next} that the mod is given, and the step that calls the mod's handler. */
final class LinkClass {

    private final Link link;
    private final Signature signature;
    private final MethodType stepType;
    private final GeneratedClass generated;
    private final UnaryOperator<CodeBuilder> loadLink;
    private final UnaryOperator<CodeBuilder> loadDownstream;

    private LinkClass(Link link, Class<?> type) {
        this.link = link;
        this.signature = link.chain().signature();
        this.stepType = Chain.stepType(signature);
        this.generated = new GeneratedClass("Hook", type);
        this.loadLink = generated.constant(Link.class, link);
        this.loadDownstream =
                generated.constant(MethodHandle.class, link.downstream().dynamicInvoker());
    }

    /** Has the mod make its handler, and returns the chain step that calls it. */
    static <T> MethodHandle entryOf(Link link, Class<T> type, Method method, UnaryOperator<T> makeHandler) {
        LinkClass code = new LinkClass(link, type);
        MethodType entryType = code.stepType.insertParameterTypes(0, Object.class);
        Class<?> defined = code.generated.define(link.owner().marker(), members -> {
            GeneratedClass.addPlainConstructor(members);
            members.withMethodBody(
                    method.getName(), Emit.describe(code.signature.methodType()), ClassFile.ACC_PUBLIC, code::next);
            members.withMethodBody(
                    "$enter",
                    Emit.describe(entryType),
                    ClassFile.ACC_PUBLIC | ClassFile.ACC_STATIC,
                    body -> code.enter(body, type, method));
        });
        T handler = Objects.requireNonNull(
                makeHandler.apply(type.cast(GeneratedClass.instantiate(defined))), "The handler is null");
        return GeneratedClass.staticMethod(defined, "$enter", entryType).bindTo(handler);
    }

    private void next(CodeBuilder code) {
        int call = code.allocateLocal(TypeKind.REFERENCE);
        loadLink.apply(code).loadConstant(link.chain().gate().site());
        Emit.callOn(code, Link.class, "beginNext", Call.class, int.class).astore(call);
        callDownstream(code, call, 0);
        switch (Emit.kindOf(signature.result()).slotSize()) {
            case 1 -> code.dup();
            case 2 -> code.dup2();
            default -> {}
        }
        Bits.emitFrom(code, signature.result());
        Emit.call(
                code.aload(call).loadConstant(link.id()),
                Link.class,
                "endNext",
                void.class,
                long.class,
                Call.class,
                int.class);
        code.return_(Emit.kindOf(signature.result()));
    }

    private void enter(CodeBuilder code, Class<?> type, Method method) {
        int handler = code.parameterSlot(0);
        int call = code.parameterSlot(1);
        TypeKind result = Emit.kindOf(signature.result());

        Label start = code.newBoundLabel();
        Emit.loadArguments(code.aload(handler).checkcast(Emit.describe(type)), signature, 2)
                .invokeinterface(Emit.describe(type), method.getName(), Emit.describe(signature.methodType()))
                .return_(result);

        Label threw = code.newBoundLabel();
        Label notYetRun = code.newLabel();
        Emit.callOn(
                        loadLink.apply(code).swap().aload(call),
                        Link.class,
                        "recover",
                        boolean.class,
                        Throwable.class,
                        Call.class)
                .ifeq(notYetRun);
        Bits.emitTo(
                code.aload(call).getfield(Emit.describe(Call.class), "result", ConstantDescs.CD_long),
                signature.result());
        code.return_(result).labelBinding(notYetRun);
        callDownstream(code, call, 2).return_(result);
        code.exceptionCatchAll(start, threw, threw);
    }

    private CodeBuilder callDownstream(CodeBuilder code, int call, int firstArgument) {
        return Emit.invokeExact(
                Emit.loadArguments(loadDownstream.apply(code).aload(call), signature, firstArgument), stepType);
    }
}
