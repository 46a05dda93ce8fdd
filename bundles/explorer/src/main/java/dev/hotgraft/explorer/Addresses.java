package dev.hotgraft.explorer;

import dev.hotgraft.api.hook.HookException;
import dev.hotgraft.api.memory.BadAddressException;
import dev.hotgraft.api.symbol.AmbiguousSymbolException;
import dev.hotgraft.api.symbol.MissingSymbolException;
import dev.hotgraft.api.symbol.Symbols;
import dev.hotgraft.api.symbol.Vtable;
import dev.hotgraft.spi.call.CheckedMemory;
import dev.hotgraft.spi.platform.Modules;
import dev.hotgraft.spi.shell.CommandException;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Reads the ways in which people name an address. */
@Component(service = Addresses.class)
public final class Addresses {
    private static final Pattern NUMBER = Pattern.compile("0[xX](\\p{XDigit}{1,16})");
    private static final Pattern WITH_OFFSET =
            Pattern.compile("(.*?)\\s*\\+\\s*(?:0[xX])?(\\p{XDigit}{1,12})(?: \\(.*\\))?");

    private final Symbols symbols;
    private final Modules modules;

    @Activate
    public Addresses(@Reference Symbols symbols, @Reference Modules modules) {
        this.symbols = symbols;
        this.modules = modules;
    }

    static String hex(long address) {
        return "0x" + Long.toHexString(address);
    }

    /** Takes {@code 0x7f12}, {@code name}, {@code name+0x10}, {@code module+0x10} or {@code +0x10}, and {@code *} before any. */
    long parse(String text) {
        return explaining(() -> read(text.strip()));
    }

    /** The vtable of {@code Class} or {@code module!Class}, or else of the object at an address. */
    Vtable vtable(String text) {
        return explaining(() -> {
            String[] parts = text.strip().split("!", 2);
            if (parts.length == 2) {
                return symbols.in(parts[0]).vtable(parts[1]);
            }
            try {
                return symbols.vtable(parts[0]);
            } catch (MissingSymbolException noClass) {
                try {
                    return symbols.vtableOf(read(parts[0]));
                } catch (MissingSymbolException _) {
                    throw new CommandException("The game's executable has no class or variable called " + parts[0]
                            + ". `hotgraft symbols --classes` lists classes. Name one of a library as FILE!CLASS.");
                }
            }
        });
    }

    private long read(String text) {
        Matcher number = NUMBER.matcher(text);
        Matcher sum = WITH_OFFSET.matcher(text);
        if (text.startsWith("*") && !text.startsWith("****")) {
            return CheckedMemory.pointerAt(read(text.substring(1)));
        }
        if (number.matches()) {
            return Long.parseUnsignedLong(number.group(1), 16);
        }
        if (!sum.matches()) {
            String[] parts = text.split("(?<!operator)!", 2);
            return parts.length == 1
                    ? symbols.address(text)
                    : symbols.in(parts[0]).address(parts[1]);
        }
        String base = sum.group(1);
        long offset = Long.parseLong(sum.group(2), 16);
        if (base.isEmpty()) {
            return symbols.address(offset);
        }
        return modules.loaded().stream().anyMatch(module -> module.isCalled(base))
                ? symbols.in(base).address(offset)
                : read(base) + offset;
    }

    /** Turns what would stop a mod into an answer for the user. */
    static <T> T explaining(Supplier<T> lookUp) {
        try {
            return lookUp.get();
        } catch (MissingSymbolException e) {
            throw new CommandException(String.valueOf(e.getMessage()).replaceFirst("^it needs", "Hotgraft looked for")
                    + ". Give a name, FILE!NAME, 0xADDRESS or FILE+0xRVA.");
        } catch (AmbiguousSymbolException | BadAddressException | HookException | IllegalArgumentException e) {
            throw new CommandException(e.getMessage() + ".");
        }
    }
}
