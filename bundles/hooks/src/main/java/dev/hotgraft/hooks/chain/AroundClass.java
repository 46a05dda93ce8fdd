package dev.hotgraft.hooks.chain;

import dev.hotgraft.api.GameException;
import dev.hotgraft.lib.crossing.Emit;
import dev.hotgraft.lib.crossing.FrameCode;
import dev.hotgraft.lib.crossing.GeneratedClass;
import dev.hotgraft.spi.call.Call;
import dev.hotgraft.spi.call.CallStack;
import dev.hotgraft.spi.owner.Owner;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.MutableCallSite;
import java.util.function.UnaryOperator;

/**
 * The subclass of {@link Around} for one interface of one mod. All its hooks share it, so a hook costs no class.
 *
 * <p>Its branches are in its own code and not in helpers, so that other mods' habits stay out of their profiles. The
 * wiring of its first live link is pinned in a call site. Together those let a whole chain compile into one piece of code.
 */
public final class AroundClass {
    private static final MethodType RUN = MethodType.methodType(long.class, Call.class);
    private static final ClassDesc CALL = Emit.describe(Call.class);
    private static final ClassDesc WIRING = Emit.describe(Around.Wiring.class);

    private final FrameCode frameCode;
    private final GeneratedClass generated;
    private final MutableCallSite pin = new MutableCallSite(holding(Around.Wiring.NONE));
    private final Around prototype;
    private Around.Wiring pinned = Around.Wiring.NONE;

    public AroundClass(FrameCode frameCode, Owner owner) {
        this.frameCode = frameCode;
        this.generated = new GeneratedClass("Hook", frameCode.type());
        this.prototype = (Around) GeneratedClass.instantiate(generated.define(owner.marker(), members -> {
            GeneratedClass.extend(members, Around.class);
            members.withMethodBody(
                    frameCode.method().getName(), frameCode.methodType(), ClassFile.ACC_PUBLIC, this::next);
            members.withMethodBody("run", Emit.describe(RUN), ClassFile.ACC_PUBLIC, this::run);
        }));
    }

    public <T> Around newLink(Class<T> signature, UnaryOperator<T> makeHandler) {
        Around link = prototype.another();
        link.adopt(this, signature, makeHandler);
        return link;
    }

    private static MethodHandle holding(Around.Wiring wiring) {
        return MethodHandles.constant(Around.Wiring.class, wiring);
    }

    /** Follows a link's change. A new target throws away the code that was compiled for the old. */
    @SuppressWarnings("ReferenceEquality")
    void pin(Around.Wiring wiring, boolean live) {
        Around.Wiring next = live ? wiring : Around.Wiring.NONE;
        if (next != pinned && (pinned.link() == null || pinned.link() == wiring.link())) {
            pinned = next;
            pin.setTarget(holding(next));
        }
    }

    private int loadWiring(CodeBuilder code) {
        int wiring = code.allocateLocal(TypeKind.REFERENCE);
        generated.callSite(pin).apply(code).astore(wiring);
        part(code, wiring, "link", Around.class)
                .aload(0)
                .ifThen(
                        Opcode.IF_ACMPNE,
                        other -> other.aload(0)
                                .getfield(generated.name(), "wiring", WIRING)
                                .astore(wiring));
        return wiring;
    }

    private static CodeBuilder part(CodeBuilder code, int wiring, String name, Class<?> type) {
        return Emit.callOn(code.aload(wiring), Around.Wiring.class, name, type);
    }

    private static CodeBuilder changes(CodeBuilder code, int call) {
        return code.aload(call).getfield(CALL, "changes", ConstantDescs.CD_int);
    }

    private void next(CodeBuilder code) {
        int wiring = loadWiring(code);
        int call = code.allocateLocal(TypeKind.REFERENCE);
        int changes = code.allocateLocal(TypeKind.INT);
        int result = code.allocateLocal(TypeKind.LONG);
        Emit.call(code, CallStack.class, "favourite", CallStack.class).dup();
        Emit.callOn(code, CallStack.class, "isCurrent", boolean.class)
                .ifThen(Opcode.IFEQ, other -> Emit.call(other.pop(), CallStack.class, "current", CallStack.class));
        Emit.callOn(code, CallStack.class, "top", Call.class).astore(call);

        Label unusual = code.newLabel();
        Label usual = code.newLabel();
        part(code.aload(call).getfield(CALL, "site", ConstantDescs.CD_int), wiring, "site", int.class)
                .if_icmpne(unusual);
        code.aload(call)
                .getfield(CALL, "escape", Emit.describe(GameException.class))
                .ifnull(usual)
                .labelBinding(unusual);
        Emit.callOn(code.aload(0).aload(call), Around.class, "prepareUnusualNext", void.class, Call.class)
                .labelBinding(usual);
        code.aload(call).loadConstant(Call.NO_LINK).putfield(CALL, "finishedLink", ConstantDescs.CD_int);

        changes(code, call).istore(changes);
        frameCode.passArguments(code, generated, call, true);
        Emit.callOn(part(code, wiring, "downstream", Step.class).aload(call), Step.class, "run", long.class, Call.class)
                .lstore(result);
        changes(code, call)
                .iload(changes)
                .ifThen(
                        Opcode.IF_ICMPNE,
                        undo -> Emit.callOn(
                                undo.aload(call).iload(changes), Call.class, "undoTo", void.class, int.class));

        part(code.aload(call), wiring, "id", int.class).putfield(CALL, "finishedLink", ConstantDescs.CD_int);
        code.aload(call).lload(result).putfield(CALL, "result", ConstantDescs.CD_long);
        frameCode.decodeResult(code.lload(result), generated, call);
        frameCode.returnResult(code);
    }

    private void run(CodeBuilder code) {
        int call = code.parameterSlot(0);
        int wiring = loadWiring(code);
        int changes = code.allocateLocal(TypeKind.INT);
        ClassDesc type = Emit.describe(frameCode.type());
        changes(code, call).istore(changes);
        code.aload(call).iconst_1().putfield(CALL, "awaited", ConstantDescs.CD_boolean);
        Label start = code.newBoundLabel();
        part(code, wiring, "handler", Object.class).checkcast(type);
        frameCode.readArguments(code, generated, call);
        code.invokeinterface(type, frameCode.method().getName(), frameCode.methodType());
        frameCode.encodeResult(code, generated, call);
        Label threw = code.lreturn().newBoundLabel();
        code.aload(0).swap().aload(call).iload(changes);
        Emit.callOn(code, Around.class, "recover", long.class, Throwable.class, Call.class, int.class)
                .lreturn();
        code.exceptionCatchAll(start, threw, threw);
    }
}
