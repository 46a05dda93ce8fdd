package dev.hotgraft.opengl;

import dev.hotgraft.spi.call.NativeFunction;
import dev.hotgraft.spi.call.RawMemory;
import dev.hotgraft.spi.hook.Library;

/** Windows' binding, whose surfaces are windows. */
record Wgl(Library library) implements Binding {
    private static final NativeFunction WINDOW_FROM_DC = NativeFunction.of("user32.dll", "WindowFromDC");
    private static final NativeFunction CLIENT_RECTANGLE = NativeFunction.of("user32.dll", "GetClientRect");

    private static final long LAST_ERROR_CODE = 3;

    static long windowOf(long deviceContext) {
        return WINDOW_FROM_DC.call(deviceContext);
    }

    @Override
    public String name() {
        return "WGL";
    }

    @Override
    public String swapFunction() {
        return "wglSwapBuffers";
    }

    /** The driver has only what came after OpenGL 1.1. Wine's DLL has symbols for that too, which work only once asked for. */
    @Override
    public long addressOf(String function, long nameAsText) {
        long fromDriver = library.function("wglGetProcAddress").call(nameAsText);
        // Some drivers say "none" with a small number or -1.
        return fromDriver > LAST_ERROR_CODE
                ? fromDriver
                : library.has(function) ? library.function(function).address() : 0;
    }

    @Override
    public long currentContext() {
        return library.function("wglGetCurrentContext").call();
    }

    @Override
    public long currentSurface() {
        return windowOf(library.function("wglGetCurrentDC").call());
    }

    @Override
    public void querySize(long display, long surface, long result) {
        CLIENT_RECTANGLE.call(surface, result);
        RawMemory.putLong(result, RawMemory.getLong(result + 2 * Integer.BYTES));
    }
}
