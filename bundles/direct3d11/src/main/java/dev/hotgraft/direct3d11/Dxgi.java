package dev.hotgraft.direct3d11;

/** The numbers of {@code dxgi.h}. */
final class Dxgi {
    static final int GET_DEVICE = 7;
    static final int PRESENT = 8;
    static final int GET_BUFFER = 9;
    static final int GET_DESCRIPTION = 12;
    static final int RESIZE_BUFFERS = 13;
    static final int PRESENT_1 = 22;

    static final int PRESENT_TEST = 1;
    static final int RENDER_TARGET_OUTPUT = 0x20;

    // In a swap chain's description.
    static final int WIDTH = 0;
    static final int HEIGHT = 4;
    static final int FORMAT = 16;
    static final int SAMPLES = 28;
    static final int USAGE = 36;
    static final int BUFFERS = 40;
    static final int WINDOW = 48;
    static final int WINDOWED = 56;
    static final int DESCRIPTION_BYTES = 72;

    static final int RGBA_16_FLOAT = 10;
    static final int RG_32_FLOAT = 16;
    static final int RGB_10 = 24;
    static final int RGBA_8 = 28;
    static final int RGBA_8_SRGB = 29;
    static final int R_32_UINT = 42;
    static final int A_8 = 65;
    static final int BGRA_8 = 87;
    static final int BGRA_8_SRGB = 91;

    private Dxgi() {}

    /** Whether what a shader writes to it is taken for linear light. */
    static boolean isLinear(int format) {
        return format == RGBA_8_SRGB || format == BGRA_8_SRGB || format == RGBA_16_FLOAT;
    }
}
