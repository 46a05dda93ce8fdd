package dev.hotgraft.direct3d11;

import dev.hotgraft.api.Log;
import dev.hotgraft.spi.call.RawMemory;
import dev.hotgraft.spi.render.DrawList;
import dev.hotgraft.spi.render.PresentRenderer;
import dev.hotgraft.spi.render.Renderer;
import dev.hotgraft.spi.shell.StatusSection;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** Paints on the back buffer of whichever swap chain is presented, and keeps nothing of that afterwards. */
@Component(service = {D3dRenderer.class, Renderer.class, StatusSection.class})
public final class D3dRenderer extends PresentRenderer {
    private static final String NOT_DIRECT3D_11 =
            "the game presents through Direct3D 12, or another API that is not Direct3D 11";

    private final Log log;
    private final MemorySegment memory = Arena.ofAuto().allocate(Dxgi.DESCRIPTION_BYTES + Long.BYTES, Long.BYTES);
    private final long description = memory.address();
    private final long result = description + Dxgi.DESCRIPTION_BYTES;
    private volatile boolean paintable = true;
    private @Nullable Device device;
    private Size size = new Size(0, 0);
    // No reference is held to this, so it is only compared, but during its own present.
    private long chain;
    private long buffer;

    @Activate
    public D3dRenderer(@Reference Log log) {
        super("direct3d11", log);
        this.log = log;
    }

    /** Also before the game makes a swap chain. A window may have only one, and the old may last as long as its device. */
    @Deactivate
    synchronized void letGo() {
        useDevice(null);
        chain = 0;
    }

    synchronized boolean notePresentOf(long presented) {
        Com.call(presented, Dxgi.GET_DESCRIPTION, description);
        long window = RawMemory.getLong(description + Dxgi.WINDOW);
        if (!notePresent(window != 0 ? window : presented)) {
            return false;
        }
        if (presented != chain) {
            chain = presented;
            followDevice();
        }
        return true;
    }

    /** Returns whether it is one of Direct3D 11. An old one is let go at once, since the game may want its memory back. */
    private boolean followDevice() {
        boolean found = !Com.failed(Com.call(chain, Dxgi.GET_DEVICE, D3d.DEVICE_ID, result));
        long current = found ? RawMemory.getLong(result) : 0;
        if (device == null || !device.is(current)) {
            useDevice(found ? new Device(current) : null);
        }
        Com.release(current);
        if (paintable && !found) {
            log.info("There is no overlay, because " + NOT_DIRECT3D_11 + ". Mods run all the same.");
        }
        paintable = found;
        return found;
    }

    private void useDevice(@Nullable Device next) {
        if (device != null) {
            device.close();
        }
        device = next;
    }

    synchronized void present(long presented) {
        if (isWanted() && presented == chain) {
            serve();
        }
    }

    /** So that the very next frame is laid out for the new size. */
    synchronized void noteResize(long resized) {
        if (resized == chain) {
            resized(describe());
        }
    }

    private Size describe() {
        Com.call(chain, Dxgi.GET_DESCRIPTION, description);
        int width = RawMemory.getInt(description + Dxgi.WIDTH);
        int height = RawMemory.getInt(description + Dxgi.HEIGHT);
        if (width != size.width() || height != size.height()) {
            size = new Size(width, height);
        }
        return size;
    }

    @Override
    protected Size begin() {
        // A new swap chain may have the address of the old.
        if (!followDevice()) {
            throw new Unfit(NOT_DIRECT3D_11);
        }
        Com.check("the back buffer", Com.call(chain, Dxgi.GET_BUFFER, 0, D3d.TEXTURE_ID, result));
        buffer = RawMemory.getLong(result);
        return describe();
    }

    @Override
    protected @Nullable String paint(DrawList shown, Size now) {
        return Objects.requireNonNull(device)
                .paint(shown, buffer, now, Dxgi.isLinear(RawMemory.getInt(description + Dxgi.FORMAT)));
    }

    @Override
    protected Screenshot read(Size now) {
        return Objects.requireNonNull(device)
                .read(
                        buffer,
                        now,
                        RawMemory.getInt(description + Dxgi.FORMAT),
                        RawMemory.getInt(description + Dxgi.SAMPLES));
    }

    @Override
    protected void end() {
        Com.release(buffer);
        buffer = 0;
    }

    @Override
    public long window() {
        return surface();
    }

    @Override
    public void report(Map<String, Object> status) {
        super.report(status);
        if (!paintable) {
            status.put("renderer", "dxgi");
            status.put("overlayProblem", "The overlay cannot be drawn: " + NOT_DIRECT3D_11 + ".");
        }
    }
}
