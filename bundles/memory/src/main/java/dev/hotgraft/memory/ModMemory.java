package dev.hotgraft.memory;

import dev.hotgraft.api.Log;
import dev.hotgraft.api.memory.Memory;
import dev.hotgraft.api.symbol.GameFunction;
import dev.hotgraft.lib.crossing.FrameCode;
import dev.hotgraft.lib.crossing.Guard;
import dev.hotgraft.spi.call.CallingConvention;
import dev.hotgraft.spi.call.Signature;
import dev.hotgraft.spi.host.Host;
import dev.hotgraft.spi.host.Shim;
import dev.hotgraft.spi.memory.GameAccess;
import java.lang.reflect.Method;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import org.osgi.service.component.ComponentContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ServiceScope;

/** One mod's access to the game. What is generated for its interfaces is kept here, and so goes with the mod. */
@Component(
        service = {Memory.class, GameAccess.class},
        scope = ServiceScope.BUNDLE)
public final class ModMemory implements GameAccess {

    // Linux and Windows never map anything below this, so a lower address is a null pointer plus an offset.
    private static final long LOWEST_ADDRESS = 0x10000;

    private final Shim shim;
    private final Log log;
    private final CallingConvention convention;
    private final Map<Class<?>, ViewClass.Factory> views = new ConcurrentHashMap<>();

    @Activate
    public ModMemory(ComponentContext context, @Reference Host host, @Reference CallingConvention convention) {
        this.shim = host.shim();
        this.log = host.log(context.getUsingBundle().getSymbolicName());
        this.convention = convention;
    }

    @Override
    public <T> T view(long address, Class<T> type) {
        if (address < LOWEST_ADDRESS) {
            throw new IllegalArgumentException(
                    "There is no " + type.getSimpleName() + " at 0x" + Long.toHexString(address));
        }
        ViewClass.Factory factory = views.get(type);
        return type.cast((factory != null ? factory : views.computeIfAbsent(type, ViewClass::define)).viewAt(address));
    }

    @Override
    public <T> T invoker(GameFunction<T> function) {
        Method method = Signature.methodOf(function.signature());
        FrameCode frameCode = FrameCode.of(Signature.of(method), convention);
        OwnCall call = new OwnCall(
                function.name(),
                function.address(),
                frameCode.placement().stackWords(),
                Guard.of(shim),
                log,
                new AtomicBoolean());
        return InvokerClass.instantiate(function.signature(), method, frameCode, call);
    }
}
