package dev.hotgraft.spi.platform;

import dev.hotgraft.api.symbol.Convention;

/** The operating system that the game was made for. Under Wine that is Windows. */
public enum Os {
    LINUX,
    WINDOWS;

    public static final Os CURRENT = System.getProperty("os.name").startsWith("Windows") ? WINDOWS : LINUX;

    /** The calling convention of its plain functions. */
    public Convention.Abi usualAbi() {
        return this == WINDOWS ? Convention.Abi.MICROSOFT : Convention.Abi.SYSTEM_V;
    }
}
