package dev.hotgraft.direct3d11;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.hotgraft.spi.call.NativeFunction;
import dev.hotgraft.spi.call.RawMemory;
import dev.hotgraft.spi.render.PresentRenderer;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.Map;
import java.util.function.LongUnaryOperator;
import java.util.stream.LongStream;

/** Swap chains that are made only to learn where the methods of all swap chains are. */
final class ThrowAway {
    private static final int HARDWARE = 1;
    private static final int WARP = 5;
    private static final int SIDE = 16;
    private static final int FEATURE_LEVEL_11 = 0xb000;
    private static final int CREATE_COMMAND_QUEUE = 8;
    private static final int CREATE_SWAP_CHAIN = 10;
    private static final int CREATE_SWAP_CHAIN_FOR_WINDOW = 15;
    private static final int GET_PARENT = 6;
    private static final int SWAP_EFFECT = 60;
    private static final int FLIP_DISCARD = 4;
    private static final long CHAIN_1_ID = Com.id("790a45f7-0d42-4876-983a-0a55cfe6f4aa");

    /** {@code present1} is 0 where DXGI is too old to have it. The {@code creators} are the factory's methods that make swap chains. */
    record Methods(long present, long present1, long resizeBuffers, List<Long> creators) {}

    private interface Maker {
        long make(Arena arena, long description);
    }

    private ThrowAway() {}

    /** @throws PresentRenderer.Unfit if neither the graphics card nor WARP gives one */
    static Methods ofDirect3d11() {
        return methodsOf((arena, description) -> {
            NativeFunction create = NativeFunction.of("d3d11.dll", "D3D11CreateDeviceAndSwapChain");
            MemorySegment chain = arena.allocate(JAVA_LONG);
            LongUnaryOperator attempt =
                    driver -> create.callWith(0, driver, 0, 0, 0, 0, D3d.SDK_VERSION, description, chain.address());
            if (Com.failed(attempt.applyAsLong(HARDWARE))) {
                Com.check("a device", attempt.applyAsLong(WARP));
            }
            return chain.get(JAVA_LONG, 0);
        });
    }

    /** Windows and Proton have one kind of swap chain for both versions. Wine's own DXGI has two. */
    static Methods ofDirect3d12() {
        return methodsOf((arena, description) -> {
            MemorySegment made = arena.allocate(JAVA_LONG, 2);
            long queue = 0;
            try {
                Com.check(
                        "a device",
                        NativeFunction.of("d3d12.dll", "D3D12CreateDevice")
                                .call(
                                        0,
                                        FEATURE_LEVEL_11,
                                        Com.id("189819f1-1db6-4b57-be54-1821339b85f7"),
                                        made.address()));
                Com.check(
                        "a factory",
                        NativeFunction.of("dxgi.dll", "CreateDXGIFactory1")
                                .call(Com.id("770aae78-f26f-4dba-a829-253c83d1b387"), made.address() + Long.BYTES));
                queue = Com.create(
                        "a queue",
                        made.getAtIndex(JAVA_LONG, 0),
                        CREATE_COMMAND_QUEUE,
                        Com.fields(arena, 0, 0, 0, 0),
                        Com.id("0ec870a6-5d7e-4c22-8cfc-5baae07616ed"));
                RawMemory.putInt(description + Dxgi.BUFFERS, 2);
                RawMemory.putInt(description + SWAP_EFFECT, FLIP_DISCARD);
                return Com.create("a swap chain", made.getAtIndex(JAVA_LONG, 1), CREATE_SWAP_CHAIN, queue, description);
            } finally {
                LongStream.of(queue, made.getAtIndex(JAVA_LONG, 1), made.getAtIndex(JAVA_LONG, 0))
                        .forEach(Com::release);
            }
        });
    }

    private static Methods methodsOf(Maker maker) {
        try (Arena arena = Arena.ofConfined()) {
            long window = NativeFunction.of("user32.dll", "CreateWindowExA")
                    .callWith(0, arena.allocateFrom("STATIC").address(), 0, 0, 0, 0, SIDE, SIDE);
            long chain = 0;
            try {
                chain = maker.make(arena, describe(arena, window));
                return new Methods(
                        Com.method(chain, Dxgi.PRESENT).address(),
                        present1Of(chain),
                        Com.method(chain, Dxgi.RESIZE_BUFFERS).address(),
                        creatorsOf(chain));
            } finally {
                Com.release(chain);
                NativeFunction.of("user32.dll", "DestroyWindow").call(window);
            }
        }
    }

    private static long describe(Arena arena, long window) {
        long description = arena.allocate(Dxgi.DESCRIPTION_BYTES, Long.BYTES).address();
        Map.of(
                        Dxgi.WIDTH,
                        SIDE,
                        Dxgi.HEIGHT,
                        SIDE,
                        Dxgi.FORMAT,
                        Dxgi.RGBA_8,
                        Dxgi.SAMPLES,
                        1,
                        Dxgi.USAGE,
                        Dxgi.RENDER_TARGET_OUTPUT,
                        Dxgi.BUFFERS,
                        1,
                        Dxgi.WINDOWED,
                        1)
                .forEach((field, value) -> RawMemory.putInt(description + field, value));
        RawMemory.putLong(description + Dxgi.WINDOW, window);
        return description;
    }

    private static List<Long> creatorsOf(long chain) {
        try {
            long factory = Com.create("DXGI 1.2", chain, GET_PARENT, Com.id("50c83a1c-e072-4c48-87b0-3630fa36a6d0"));
            List<Long> creators = List.of(
                    Com.method(factory, CREATE_SWAP_CHAIN).address(),
                    Com.method(factory, CREATE_SWAP_CHAIN_FOR_WINDOW).address());
            Com.release(factory);
            return creators;
        } catch (PresentRenderer.Unfit _) {
            return List.of();
        }
    }

    private static long present1Of(long chain) {
        try {
            long newer = Com.query("DXGI 1.2", chain, CHAIN_1_ID);
            long present = Com.method(newer, Dxgi.PRESENT_1).address();
            Com.release(newer);
            return present;
        } catch (PresentRenderer.Unfit _) {
            return 0;
        }
    }
}
