// A library that the stand-in loads late.

extern "C" {
volatile int plugin_factor = 10;

int plugin_version() {
    return 0x1337;
}

int plugin_scale(int value) {
    return value * plugin_factor;
}
}
