package dev.hotgraft.input;

import dev.hotgraft.api.Registration;
import dev.hotgraft.api.input.Input;
import dev.hotgraft.api.input.Key;
import dev.hotgraft.api.input.KeyBinding;
import dev.hotgraft.api.input.MouseButton;
import dev.hotgraft.api.input.Pick;
import dev.hotgraft.spi.owner.Owner;
import dev.hotgraft.spi.owner.Owners;
import dev.hotgraft.spi.owner.Scope;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.osgi.service.component.ComponentContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ServiceScope;

/** One mod's {@link Input}. */
@Component(service = Input.class, scope = ServiceScope.BUNDLE)
public final class ModInput implements Input {

    private final Devices devices;
    private final Wishes wishes;
    private final Owner owner;
    private final Scope scope;

    @Activate
    public ModInput(ComponentContext context, @Reference Owners owners, @Reference Router router) {
        this.devices = router.devices;
        this.wishes = router.wishes;
        this.owner = owners.of(context.getUsingBundle());
        this.scope = owner.newScope();
    }

    @Deactivate
    void close() {
        scope.close();
    }

    @Override
    public Registration hotkey(Supplier<KeyBinding> binding, Runnable action) {
        Wishes.Hotkey hotkey = new Wishes.Hotkey(owner, binding, action);
        return scope.add(() -> wishes.add(hotkey), () -> wishes.remove(hotkey));
    }

    @Override
    public Registration pick(Consumer<Pick> action) {
        Picker picker = new Picker(action);
        picker.registration = scope.add(() -> wishes.arm(picker), () -> {
            picker.wanted = false;
            wishes.disarm(picker);
        });
        return picker.registration;
    }

    private final class Picker implements Consumer<Pick> {
        private final Consumer<Pick> action;
        volatile boolean wanted = true;
        volatile Registration registration = () -> {};

        Picker(Consumer<Pick> action) {
            this.action = action;
        }

        @Override
        public void accept(Pick click) {
            if (wanted) {
                registration.close();
                owner.call("with a click that it had asked for", action, click);
            }
        }
    }

    @Override
    public boolean isDown(Key key) {
        return devices.isDown(key);
    }

    @Override
    public boolean isDown(MouseButton button) {
        return devices.isDown(button);
    }

    @Override
    public boolean wasPressed(Key key) {
        return devices.wasPressed(key);
    }

    @Override
    public boolean wasPressed(MouseButton button) {
        return devices.wasPressed(button);
    }

    @Override
    public float mouseX() {
        return devices.mouseX();
    }

    @Override
    public float mouseY() {
        return devices.mouseY();
    }
}
