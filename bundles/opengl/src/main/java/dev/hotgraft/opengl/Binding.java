package dev.hotgraft.opengl;

import dev.hotgraft.spi.hook.Library;

/** What ties OpenGL to a window system. */
sealed interface Binding permits Binding.Glx, Binding.Egl, Wgl {

    Library library();

    String name();

    String swapFunction();

    /** Where a function of OpenGL is, or 0. */
    long addressOf(String function, long nameAsText);

    long currentContext();

    long currentSurface();

    /** Writes the width and the height, as two {@code int}s. */
    void querySize(long display, long surface, long result);

    /** GLX. */
    record Glx(Library library) implements Binding {
        private static final int WIDTH = 0x801d;
        private static final int HEIGHT = 0x801e;

        @Override
        public String name() {
            return "GLX";
        }

        @Override
        public String swapFunction() {
            return "glXSwapBuffers";
        }

        @Override
        public long addressOf(String function, long nameAsText) {
            return library.function("glXGetProcAddressARB").call(nameAsText);
        }

        @Override
        public long currentContext() {
            return library.function("glXGetCurrentContext").call();
        }

        @Override
        public long currentSurface() {
            return library.function("glXGetCurrentDrawable").call();
        }

        @Override
        public void querySize(long display, long surface, long result) {
            library.function("glXQueryDrawable").call(display, surface, WIDTH, result);
            library.function("glXQueryDrawable").call(display, surface, HEIGHT, result + Integer.BYTES);
        }
    }

    /** EGL. */
    record Egl(Library library) implements Binding {
        private static final int HEIGHT = 0x3056;
        private static final int WIDTH = 0x3057;
        private static final int DRAW = 0x3059;

        @Override
        public String name() {
            return "EGL";
        }

        @Override
        public String swapFunction() {
            return "eglSwapBuffers";
        }

        @Override
        public long addressOf(String function, long nameAsText) {
            return library.function("eglGetProcAddress").call(nameAsText);
        }

        @Override
        public long currentContext() {
            return library.function("eglGetCurrentContext").call();
        }

        @Override
        public long currentSurface() {
            return library.function("eglGetCurrentSurface").call(DRAW);
        }

        @Override
        public void querySize(long display, long surface, long result) {
            library.function("eglQuerySurface").call(display, surface, WIDTH, result);
            library.function("eglQuerySurface").call(display, surface, HEIGHT, result + Integer.BYTES);
        }
    }
}
