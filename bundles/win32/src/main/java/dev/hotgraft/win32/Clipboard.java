package dev.hotgraft.win32;

import dev.hotgraft.spi.call.CheckedMemory;
import dev.hotgraft.spi.call.NativeFunction;
import dev.hotgraft.spi.call.RawMemory;
import java.lang.foreign.ValueLayout;
import java.nio.charset.StandardCharsets;

/** The clipboard's text, with Windows' line ends on its side alone. */
final class Clipboard {
    private static final int UNICODE_TEXT = 13;
    private static final int MOVABLE = 2;

    private Clipboard() {}

    private static long global(String function, long a, long b) {
        return NativeFunction.of("kernel32.dll", "Global" + function).call(a, b);
    }

    static String read(long window) {
        if (User32.call("OpenClipboard", window) == 0) {
            return "";
        }
        try {
            long handle = User32.function("GetClipboardData").call(UNICODE_TEXT);
            long text = handle == 0 ? 0 : global("Lock", handle, 0);
            if (text == 0) {
                return "";
            }
            String all = new String(
                    RawMemory.slice(text, global("Size", handle, 0) & -2).toArray(ValueLayout.JAVA_CHAR));
            global("Unlock", handle, 0);
            return all.split("\0", 2)[0].replace("\r\n", "\n");
        } finally {
            User32.call("CloseClipboard");
        }
    }

    /** With no window as its owner, since the next copy would wait for that one's thread, which may wait for the frame. */
    static void write(String text) {
        if (User32.call("OpenClipboard", 0) == 0) {
            return;
        }
        try {
            byte[] bytes = (text.replaceAll("\r?\n", "\r\n") + "\0").getBytes(StandardCharsets.UTF_16LE);
            long handle = global("Alloc", MOVABLE, bytes.length);
            CheckedMemory.write(global("Lock", handle, 0), bytes);
            global("Unlock", handle, 0);
            User32.call("EmptyClipboard");
            if (User32.function("SetClipboardData").call(UNICODE_TEXT, handle) == 0) {
                global("Free", handle, 0);
            }
        } finally {
            User32.call("CloseClipboard");
        }
    }
}
