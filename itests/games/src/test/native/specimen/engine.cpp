// A DLL for game.cpp to import from. Neither is ever run, so neither needs a C runtime.

extern "C" __declspec(dllexport) int engine_start(int mode) {
    return mode + 1;
}
