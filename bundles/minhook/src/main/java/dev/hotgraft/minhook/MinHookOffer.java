package dev.hotgraft.minhook;

import dev.hotgraft.spi.call.NativeFunction;
import dev.hotgraft.spi.hook.Detours;
import dev.hotgraft.spi.hook.Disassembler;
import dev.hotgraft.spi.host.Host;
import dev.hotgraft.spi.platform.CodeMemory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.ServiceRegistration;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** Offers {@link MinHookDetours} in place of Hotgraft's own, if the DLL is in the home when this bundle starts. */
@Component(
        immediate = true,
        service = {})
public final class MinHookOffer {
    private static final String FILE = "MinHook.x64.dll";

    private @Nullable ServiceRegistration<Detours> offered;

    @Activate
    public MinHookOffer(
            BundleContext context,
            @Reference Host host,
            @Reference CodeMemory memory,
            @Reference Disassembler disassembler) {
        Path file = host.launch().home().resolve(FILE);
        if (!Files.exists(file)) {
            return;
        }
        try {
            // It must stay loaded while a jump leads into its memory, whatever becomes of this bundle.
            NativeFunction.of(file.toString(), "MH_Initialize");
            Detours detours = new MinHookDetours(MinHook.load(file), memory, disassembler);
            offered = context.registerService(
                    Detours.class, detours, FrameworkUtil.asDictionary(Map.of(Constants.SERVICE_RANKING, 1)));
            host.log("minhook").info("Functions are hooked by " + file + ".");
        } catch (LinkageError | RuntimeException e) {
            host.alert(file + " cannot be used, so Hotgraft hooks by itself. Replace it with the " + FILE
                    + " of MinHook's release, or delete it. (" + e.getMessage() + ")");
        }
    }

    @Deactivate
    void close() {
        if (offered != null) {
            offered.unregister();
        }
    }
}
