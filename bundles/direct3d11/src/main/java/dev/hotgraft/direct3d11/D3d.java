package dev.hotgraft.direct3d11;

/** The numbers of {@code d3d11_1.h}. */
final class D3d {
    static final long DEVICE_ID = Com.id("db6f6ddb-ac77-4e88-8253-819df9bbf140");
    static final long DEVICE_1_ID = Com.id("a04bfb29-08ef-43d6-a49c-a9bdbdcbe686");
    static final long TEXTURE_ID = Com.id("6f15aaf2-d208-4e89-9ab4-489535d34f9c");
    static final long MULTITHREAD_ID = Com.id("9b7e4e00-342c-4106-a19f-4f2704f689f0");
    static final int SDK_VERSION = 7;

    // The device's methods.
    static final int CREATE_BUFFER = 3;
    static final int CREATE_TEXTURE = 5;
    static final int CREATE_RESOURCE_VIEW = 7;
    static final int CREATE_TARGET_VIEW = 9;
    static final int CREATE_INPUT_LAYOUT = 11;
    static final int CREATE_VERTEX_SHADER = 12;
    static final int CREATE_PIXEL_SHADER = 15;
    static final int CREATE_BLEND_STATE = 20;
    static final int CREATE_RASTERIZER_STATE = 22;
    static final int CREATE_SAMPLER = 23;
    static final int GET_FEATURE_LEVEL = 37;
    static final int GET_CREATION_FLAGS = 38;
    static final int GET_CONTEXT_1 = 43;
    static final int CREATE_CONTEXT_STATE = 47;

    // The context's.
    static final int SET_VERTEX_CONSTANTS = 7;
    static final int SET_PIXEL_RESOURCES = 8;
    static final int SET_PIXEL_SHADER = 9;
    static final int SET_PIXEL_SAMPLERS = 10;
    static final int SET_VERTEX_SHADER = 11;
    static final int DRAW_INDEXED = 12;
    static final int MAP = 14;
    static final int UNMAP = 15;
    static final int SET_PIXEL_CONSTANTS = 16;
    static final int SET_INPUT_LAYOUT = 17;
    static final int SET_VERTEX_BUFFERS = 18;
    static final int SET_INDEX_BUFFER = 19;
    static final int SET_TOPOLOGY = 24;
    static final int SET_TARGETS = 33;
    static final int SET_BLEND_STATE = 35;
    static final int SET_RASTERIZER_STATE = 43;
    static final int SET_VIEWPORTS = 44;
    static final int SET_SCISSORS = 45;
    static final int COPY_RESOURCE = 47;
    static final int RESOLVE = 57;
    static final int SWAP_STATE = 131;

    static final int USAGE_DEFAULT = 0;
    static final int USAGE_IMMUTABLE = 1;
    static final int USAGE_DYNAMIC = 2;
    static final int USAGE_STAGING = 3;
    static final int BIND_VERTICES = 1;
    static final int BIND_INDICES = 2;
    static final int BIND_CONSTANTS = 4;
    static final int BIND_RESOURCE = 8;
    static final int CPU_WRITES = 0x10000;
    static final int CPU_READS = 0x20000;
    static final int MAP_READ = 1;
    static final int MAP_DISCARD = 4;

    private D3d() {}
}
