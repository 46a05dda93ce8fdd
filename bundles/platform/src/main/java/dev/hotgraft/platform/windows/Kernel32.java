package dev.hotgraft.platform.windows;

import dev.hotgraft.spi.call.NativeFunction;

/** The functions of {@code kernel32.dll} and {@code ntdll.dll} that this package calls. */
final class Kernel32 {
    static final NativeFunction VIRTUAL_QUERY = function("VirtualQuery");
    static final NativeFunction VIRTUAL_ALLOC = function("VirtualAlloc");
    static final NativeFunction VIRTUAL_PROTECT = function("VirtualProtect");
    static final NativeFunction MODULE_HANDLE = function("GetModuleHandleW");

    static final NativeFunction PROCESS_BLOCK = NativeFunction.of("ntdll.dll", "RtlGetCurrentPeb");
    static final NativeFunction LOAD_LIBRARY = function("LoadLibraryA");
    static final NativeFunction PROC_ADDRESS = function("GetProcAddress");
    static final NativeFunction LOOKUP_FUNCTION_ENTRY = function("RtlLookupFunctionEntry");
    static final NativeFunction ADD_FUNCTION_TABLE = NativeFunction.of("ntdll.dll", "RtlAddGrowableFunctionTable");
    static final NativeFunction GROW_FUNCTION_TABLE = NativeFunction.of("ntdll.dll", "RtlGrowFunctionTable");

    private Kernel32() {}

    private static NativeFunction function(String name) {
        return NativeFunction.of("kernel32.dll", name);
    }
}
