package dev.hotgraft.hooks;

import dev.hotgraft.api.Registration;
import dev.hotgraft.api.hook.CallCounter;
import dev.hotgraft.api.hook.Hooks;
import dev.hotgraft.api.hook.Invocation;
import dev.hotgraft.api.hook.Registers;
import dev.hotgraft.api.symbol.GameFunction;
import dev.hotgraft.api.symbol.Search;
import dev.hotgraft.api.symbol.Symbols;
import dev.hotgraft.api.symbol.Untyped;
import dev.hotgraft.hooks.chain.Constant;
import dev.hotgraft.hooks.chain.Link;
import dev.hotgraft.hooks.chain.Observer;
import dev.hotgraft.hooks.chain.Probe;
import dev.hotgraft.hooks.stub.SiteCode;
import dev.hotgraft.lib.crossing.Bits;
import dev.hotgraft.lib.crossing.FrameCode;
import dev.hotgraft.spi.call.CallingConvention;
import dev.hotgraft.spi.call.Scalar;
import dev.hotgraft.spi.host.Host;
import dev.hotgraft.spi.memory.GameAccess;
import dev.hotgraft.spi.owner.Owners;
import dev.hotgraft.spi.symbol.PlacedFunction;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;
import org.osgi.framework.Bundle;
import org.osgi.framework.ServiceReference;
import org.osgi.service.component.ComponentContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ServiceScope;

/** One mod's {@link Hooks}, with some options. */
@Component(service = Hooks.class, scope = ServiceScope.BUNDLE)
public final class ModHooks implements Hooks {
    private final Placer placer;
    private final Symbols symbols;
    private final Map<String, Long> callbackAddresses;
    private final Options options;

    @Activate
    public ModHooks(
            ComponentContext context,
            @Reference Host host,
            @Reference Owners owners,
            @Reference HookEngine engine,
            @Reference CallingConvention convention,
            @Reference Symbols symbols,
            @Reference ServiceReference<GameAccess> access) {
        Bundle mod = context.getUsingBundle();
        this.placer = new Placer(
                owners.of(mod), owners, engine, mod.getBundleContext().getService(access), convention);
        this.symbols = symbols;
        this.callbackAddresses = host.lasting("hooks.callbacks", ConcurrentHashMap::new);
        this.options = Options.DEFAULT;
    }

    private ModHooks(ModHooks base, Options options) {
        this.placer = base.placer;
        this.symbols = base.symbols;
        this.callbackAddresses = base.callbackAddresses;
        this.options = options;
    }

    @Deactivate
    void close() {
        placer.close();
    }

    @Override
    public Hooks priority(int priority) {
        return new ModHooks(this, new Options(priority, options.once(), options.timeout(), options.conditions()));
    }

    @Override
    public Hooks once() {
        return new ModHooks(this, new Options(options.priority(), true, options.timeout(), options.conditions()));
    }

    @Override
    public Hooks timeout(Duration duration, Runnable onTimeout) {
        if (!duration.isPositive()) {
            throw new IllegalArgumentException("A timeout must be longer than 0, and is " + duration);
        }
        Options.Timeout timeout = new Options.Timeout(duration, Objects.requireNonNull(onTimeout, "onTimeout is null"));
        return new ModHooks(this, new Options(options.priority(), options.once(), timeout, options.conditions()));
    }

    @Override
    public Hooks when(int argument, long... values) {
        if (values.length == 0 || values.length > Options.MOST_VALUES) {
            throw new IllegalArgumentException(
                    "when() takes 1 to " + Options.MOST_VALUES + " values, and was given " + values.length);
        }
        return new ModHooks(
                this,
                options.with(new Options.Condition(
                        argument, LongStream.of(values).boxed().toList())));
    }

    private Hook hookOn(GameFunction<?> function) {
        PlacedFunction<?> placed = PlacedFunction.of(function);
        return new Hook(placer.owner, placed.name(), placed::isLoaded, places -> places.forFunction(placed));
    }

    private Registration link(GameFunction<?> function, Link link) {
        Hook hook = hookOn(function);
        hook.link = link;
        return placer.place(hook, options, placer.frameCodeOf(function.signature()));
    }

    @Override
    public <T> Registration around(GameFunction<T> function, UnaryOperator<T> handler) {
        return link(function, placer.around(function.signature(), handler));
    }

    @Override
    public Registration before(GameFunction<?> function, Consumer<Invocation> handler) {
        return link(
                function,
                new Observer(handler, true, placer.frameCodeOf(function.signature()), placer.doorway(), placer.memory));
    }

    @Override
    public Registration after(GameFunction<?> function, Consumer<Invocation> handler) {
        return link(
                function,
                new Observer(
                        handler, false, placer.frameCodeOf(function.signature()), placer.doorway(), placer.memory));
    }

    @Override
    public Registration constant(GameFunction<?> function, Object result) {
        if (!(placer.frameCodeOf(function.signature()).signature().result() instanceof Scalar type)
                || !(result instanceof Number || result instanceof Boolean)) {
            throw new IllegalArgumentException(
                    "A constant for " + function.name() + " must be a number or a boolean, and its result no struct."
                            + " For a string, give memory.lastingText");
        }
        return link(function, new Constant(type, Bits.unbox(type, result)));
    }

    @Override
    public CallCounter count(GameFunction<?> function) {
        Hook hook = hookOn(function);
        Tally tally = new Tally();
        hook.tally = tally;
        Registration placed = placer.place(hook, options, placer.frameCodeOf(function.signature()));
        return new CallCounter() {
            @Override
            public long calls() {
                return tally.calls();
            }

            @Override
            public void close() {
                placed.close();
            }
        };
    }

    /** As a function, an address is found again when its library comes back. */
    private PlacedFunction<?> placeAt(long address) {
        return PlacedFunction.of(symbols.functionAt(address, Untyped.class));
    }

    @Override
    public Registration at(long address, Consumer<Registers> handler) {
        return at(placeAt(address), handler);
    }

    @Override
    public Registration at(Search instruction, Consumer<Registers> handler) {
        return at(PlacedFunction.of(instruction.function(Untyped.class)), handler);
    }

    private Registration at(PlacedFunction<?> instruction, Consumer<Registers> handler) {
        Hook hook = new Hook(
                placer.owner, instruction.name(), instruction::isLoaded, places -> places.forInstruction(instruction));
        hook.link = new Probe(handler, placer.doorway(), placer.memory, placer.engine::whereToRun);
        return placer.place(hook, options, null);
    }

    @Override
    public Registration patch(long address, String expected, String replacement) {
        return patch(placeAt(address), expected, replacement);
    }

    @Override
    public Registration patch(Search place, String expected, String replacement) {
        return patch(PlacedFunction.of(place.function(Untyped.class)), expected, replacement);
    }

    private Registration patch(PlacedFunction<?> place, String expected, String replacement) {
        Patch.Bytes old = Patch.Bytes.parse(expected);
        Patch.Bytes changed = Patch.Bytes.parse(replacement);
        if (old.values().length != changed.values().length) {
            throw new IllegalArgumentException(
                    "A patch must replace as many bytes as it expects, but has " + changed.values().length + " for "
                            + old.values().length + ". Fill code up with 90, which does nothing");
        }

        return placer.place(
                new Hook(placer.owner, place.name(), place::isLoaded, places -> places.forPatch(place, old, changed)),
                options,
                null);
    }

    @Override
    public void together(Runnable work) {
        placer.owner.batch(work);
    }

    @Override
    public <T> T original(GameFunction<T> function) {
        return placer.memory.invoker(function, () -> placer.engine.originalOf(function.address()));
    }

    @Override
    public <T> long callback(String name, Class<T> signature, T handler) {
        placer.memory.checkSignature(signature);
        FrameCode frameCode = placer.frameCodeOf(signature);
        if (frameCode.placement().result().inMemory()) {
            throw new IllegalArgumentException("The callback " + name
                    + " cannot return a struct in memory. Declare the hidden pointer as a parameter");
        }
        String callback = "the callback " + name + " of " + placer.owner.id();
        AtomicLong entry = new AtomicLong();
        Hook hook = new Hook(placer.owner, callback, () -> true, places -> {
            Site site = places.forCallback(callback);
            if (!site.hooks.isEmpty()) {
                throw new IllegalArgumentException(
                        "The mod already has a callback called " + name + ". Give each its own name");
            }
            entry.set(site.code.entry());
            return site;
        });
        hook.link = placer.around(signature, _ -> handler);
        placer.placeNow(hook, frameCode);
        // The game may hold an address from before this bundle was restarted.
        long first = callbackAddresses.computeIfAbsent(callback, _ -> entry.get());
        if (first != entry.get()) {
            SiteCode.reroute(first, entry.get());
        }
        return first;
    }
}
