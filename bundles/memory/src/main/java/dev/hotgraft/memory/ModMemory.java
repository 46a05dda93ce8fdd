package dev.hotgraft.memory;

import dev.hotgraft.api.Log;
import dev.hotgraft.api.memory.BadAddressException;
import dev.hotgraft.api.memory.Memory;
import dev.hotgraft.api.memory.Offset;
import dev.hotgraft.api.symbol.GameFunction;
import dev.hotgraft.api.symbol.MissingSymbolException;
import dev.hotgraft.lib.crossing.FrameCode;
import dev.hotgraft.lib.crossing.GeneratedClass;
import dev.hotgraft.spi.call.CallingConvention;
import dev.hotgraft.spi.call.CheckedMemory;
import dev.hotgraft.spi.host.Host;
import dev.hotgraft.spi.memory.GameAccess;
import dev.hotgraft.spi.memory.View;
import dev.hotgraft.spi.symbol.Atlas;
import dev.hotgraft.spi.symbol.Profiles;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.ComponentContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicy;
import org.osgi.service.component.annotations.ServiceScope;

/** One mod's access to the game. What is generated for its interfaces is kept here, and so goes with the mod. */
@Component(
        service = {Memory.class, GameAccess.class},
        scope = ServiceScope.BUNDLE)
public final class ModMemory implements GameAccess {
    private final Log log;
    private final CallingConvention convention;
    private final LastingMemory lasting;
    private final Map<Class<?>, View> views = new ConcurrentHashMap<>();
    private final Map<Class<?>, FrameCode> signatures = new ConcurrentHashMap<>();
    private final Map<Class<?>, Class<?>> invokers = new ConcurrentHashMap<>();

    @Reference(cardinality = ReferenceCardinality.OPTIONAL, policy = ReferencePolicy.DYNAMIC)
    private volatile @Nullable Profiles profiles;

    @Reference(cardinality = ReferenceCardinality.OPTIONAL, policy = ReferencePolicy.DYNAMIC)
    private volatile @Nullable Atlas atlas;

    @Activate
    public ModMemory(ComponentContext context, @Reference Host host, @Reference CallingConvention convention) {
        this.log = host.log(context.getUsingBundle().getSymbolicName());
        this.convention = convention;
        this.lasting = new LastingMemory(host, context.getUsingBundle().getSymbolicName());
    }

    @Override
    public <T> T view(long address, Class<T> type) {
        return view(address, type, null);
    }

    @Override
    public <T> T view(long address, Class<T> type, View.@Nullable Bounds bounds) {
        if (address == 0) {
            throw new BadAddressException("There is no " + type.getSimpleName() + " at 0x0");
        }
        View factory = views.get(type);
        return type.cast((factory != null ? factory : define(type)).at(address, bounds));
    }

    /** Also those that it leads to, so that a mistake or a missing offset shows now, and not in the middle of play. */
    private View define(Class<?> type) {
        View factory = ViewClass.define(type, this, this::namedOffset);
        views.put(type, factory);
        try {
            for (Method method : type.getMethods()) {
                if (method.isAnnotationPresent(Offset.class)) {
                    defineIfView(method.getReturnType());
                }
            }
        } catch (RuntimeException e) {
            views.remove(type);
            throw e;
        }
        return factory;
    }

    private void defineIfView(Class<?> type) {
        if (View.isView(type) && !views.containsKey(type)) {
            define(type);
        }
    }

    private int namedOffset(String name) {
        if (profiles instanceof Profiles known) {
            return known.offset(name);
        }
        throw new MissingSymbolException("it needs the offset " + name + ", and Hotgraft's symbols are not running");
    }

    private String describe(long address) {
        return atlas instanceof Atlas known ? known.describe(address) : "0x" + Long.toHexString(address);
    }

    @Override
    public long addressOf(Object view) {
        return View.addressOf(view);
    }

    @Override
    public byte[] read(long address, int size) {
        return CheckedMemory.read(address, size);
    }

    @Override
    public void write(long address, byte[] bytes) {
        CheckedMemory.write(address, bytes);
    }

    @Override
    public long pointerAt(long address) {
        return CheckedMemory.pointerAt(address);
    }

    @Override
    public String textAt(long address) {
        return CheckedMemory.text(address);
    }

    @Override
    public long lasting(String name, int size) {
        return lasting.named(name, size);
    }

    @Override
    public long lastingText(String text) {
        return lasting.text(text);
    }

    @Override
    public void checkSignature(Class<?> type) {
        frameCodeOf(type);
    }

    private FrameCode frameCodeOf(Class<?> type) {
        FrameCode known = signatures.get(type);
        if (known == null) {
            known = new FrameCode(GeneratedClass.requirePublic(type), convention, this);
            defineIfView(known.method().getReturnType());
            Arrays.stream(known.method().getParameterTypes()).forEach(this::defineIfView);
            signatures.put(type, known);
        }
        return known;
    }

    @Override
    public <T> T invoker(GameFunction<T> function, LongSupplier target) {
        FrameCode frameCode = frameCodeOf(function.signature());
        Class<?> invoker = invokers.computeIfAbsent(function.signature(), _ -> InvokerClass.define(frameCode));
        OwnCall call = new OwnCall(function.name(), target, frameCode, new OwnCall.Context(log, this::describe));
        return function.signature().cast(GeneratedClass.instantiate(invoker, call));
    }
}
