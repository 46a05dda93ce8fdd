package dev.hotgraft.lib.crossing;

import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.DirectMethodHandleDesc;
import java.lang.constant.DynamicCallSiteDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.CallSite;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A class that is made at run time, in a class loader of its own so that it goes when its users do.
 *
 * <p>Objects that its code needs become static final fields, which the JIT compiler treats as constants.
 */
public final class GeneratedClass {

    private record Constant(Class<?> type, Object value) {}

    private final ClassDesc name;
    private final @Nullable Class<?> implemented;
    private final List<Constant> constants = new ArrayList<>();

    /**
     * Begins a class.
     *
     * @param simpleName what stack traces call it
     * @param implemented a mod's interface, if any
     * @throws IllegalArgumentException if that is not a public interface
     */
    public GeneratedClass(String simpleName, @Nullable Class<?> implemented) {
        if (implemented != null && !(implemented.isInterface() && Modifier.isPublic(implemented.getModifiers()))) {
            throw new IllegalArgumentException(implemented.getName() + " must be a public interface");
        }
        this.name = ClassDesc.of("dev.hotgraft.generated", simpleName);
        this.implemented = implemented;
    }

    public ClassDesc name() {
        return name;
    }

    /** Adds a constant, and returns what pushes it. */
    public <T> UnaryOperator<CodeBuilder> constant(Class<T> type, T value) {
        String field = "constant" + constants.size();
        constants.add(new Constant(type, value));
        return code -> code.getstatic(name, field, Emit.describe(type));
    }

    /** Adds a call site, and returns what calls it. That takes the JIT compiler far less than a method handle does. */
    public UnaryOperator<CodeBuilder> callSite(CallSite site) {
        DirectMethodHandleDesc link = ConstantDescs.ofCallsiteBootstrap(
                Emit.describe(GeneratedClass.class), "callSiteOf", ConstantDescs.CD_CallSite, ConstantDescs.CD_int);
        DynamicCallSiteDesc call = DynamicCallSiteDesc.of(link, "call", Emit.describe(site.type()), constants.size());
        constants.add(new Constant(CallSite.class, site));
        return code -> code.invokedynamic(call);
    }

    /** Links such a call. */
    public static CallSite callSiteOf(MethodHandles.Lookup caller, String name, MethodType type, int index) {
        return (CallSite) constantOf(caller.lookupClass(), index);
    }

    /** Adds a final field, and the constructor that sets it. */
    public void addFieldWithConstructor(ClassBuilder members, String field, Class<?> type) {
        members.withField(field, Emit.describe(type), ClassFile.ACC_PRIVATE | ClassFile.ACC_FINAL);
        members.withMethodBody(
                ConstantDescs.INIT_NAME,
                MethodTypeDesc.of(ConstantDescs.CD_void, Emit.describe(type)),
                ClassFile.ACC_PUBLIC,
                code -> code.aload(0)
                        .invokespecial(ConstantDescs.CD_Object, ConstantDescs.INIT_NAME, ConstantDescs.MTD_void)
                        .aload(0)
                        .aload(1)
                        .putfield(name, field, Emit.describe(type))
                        .return_());
    }

    /** Adds the constructor that takes nothing, to a class with this superclass. */
    public static void extend(ClassBuilder members, Class<?> superclass) {
        members.withSuperclass(Emit.describe(superclass));
        members.withMethodBody(
                ConstantDescs.INIT_NAME,
                ConstantDescs.MTD_void,
                ClassFile.ACC_PUBLIC,
                code -> code.aload(0)
                        .invokespecial(Emit.describe(superclass), ConstantDescs.INIT_NAME, ConstantDescs.MTD_void)
                        .return_());
    }

    /** Generated code can use no other. */
    public static <T> Class<T> requirePublic(Class<T> type) {
        if (!Modifier.isPublic(type.getModifiers())) {
            throw new IllegalArgumentException(type.getName() + " must be a public interface");
        }
        return type;
    }

    /**
     * Defines the class.
     *
     * @param loaderName shows in stack traces
     */
    public Class<?> define(String loaderName, Consumer<ClassBuilder> members) {
        byte[] bytes = ClassFile.of().build(name, type -> {
            type.withFlags(ClassFile.ACC_PUBLIC | ClassFile.ACC_FINAL);
            if (implemented != null) {
                type.withInterfaceSymbols(Emit.describe(implemented));
            }
            members.accept(type);
            addConstants(type);
        });
        return new Loader(loaderName, implemented, constants).define(bytes);
    }

    private void addConstants(ClassBuilder type) {
        type.withMethodBody(ConstantDescs.CLASS_INIT_NAME, ConstantDescs.MTD_void, ClassFile.ACC_STATIC, code -> {
            for (int i = 0; i < constants.size(); i++) {
                ClassDesc fieldType = Emit.describe(constants.get(i).type());
                type.withField("constant" + i, fieldType, ClassFile.ACC_STATIC | ClassFile.ACC_FINAL);
                Emit.call(
                                code.ldc(name).loadConstant(i),
                                GeneratedClass.class,
                                "constantOf",
                                Object.class,
                                Class.class,
                                int.class)
                        .checkcast(fieldType)
                        .putstatic(name, "constant" + i, fieldType);
            }
            code.return_();
        });
    }

    /** Calls the class's one constructor. */
    public static Object instantiate(Class<?> generated, @Nullable Object... arguments) {
        try {
            return generated.getConstructors()[0].newInstance(arguments);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    /** For the generated class's initialiser. */
    public static Object constantOf(Class<?> generated, int index) {
        return ((Loader) generated.getClassLoader()).constants.get(index).value();
    }

    /** Sees the classes of the bundle that generates, and those that the mod's interface names. */
    private static final class Loader extends ClassLoader {
        private final Map<String, Class<?>> named = new HashMap<>();
        private final List<Constant> constants;

        Loader(String name, @Nullable Class<?> implemented, List<Constant> constants) {
            super(name, GeneratedClass.class.getClassLoader());
            this.constants = constants;
            if (implemented != null) {
                named.put(implemented.getName(), implemented);
                for (Method method : implemented.getMethods()) {
                    named.put(method.getReturnType().getName(), method.getReturnType());
                    Arrays.stream(method.getParameterTypes()).forEach(type -> named.put(type.getName(), type));
                }
            }
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            Class<?> type = named.get(name);
            return type != null ? type : super.loadClass(name, resolve);
        }

        Class<?> define(byte[] bytes) {
            return defineClass(null, bytes, 0, bytes.length);
        }
    }
}
