package dev.hotgraft.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotgraft.api.input.Key;
import dev.hotgraft.api.input.KeyBinding;
import dev.hotgraft.api.input.MouseButton;
import dev.hotgraft.spi.input.InputEvent;
import dev.hotgraft.spi.input.InputSource;
import dev.hotgraft.spi.input.OverlayInput;
import dev.hotgraft.spi.render.Renderer;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class RoutingTest {

    private static final List<Key> KEYS = List.of(Key.INSERT, Key.W, Key.F5, Key.LEFT_SHIFT);

    /** An overlay, a source and their surroundings in one. */
    private static final class World implements OverlayInput, InputSource, Routing.Surroundings {
        boolean open;
        boolean typing;
        boolean hovered;
        boolean grabbed;
        int toggles;

        @Override
        public KeyBinding toggleKey() {
            return KeyBinding.of(Key.INSERT);
        }

        @Override
        public boolean toggle() {
            open = !open;
            toggles++;
            return true;
        }

        @Override
        public boolean isOpen() {
            return open;
        }

        @Override
        public boolean wantsKeyboard() {
            return typing;
        }

        @Override
        public boolean wantsMouseAt(float x, float y) {
            return hovered;
        }

        @Override
        public void accept(InputEvent event) {
            assertThat(open).isTrue();
        }

        @Override
        public String name() {
            return "test";
        }

        @Override
        public boolean hasWindow() {
            return true;
        }

        @Override
        public boolean gameHoldsMouse() {
            return grabbed;
        }

        @Override
        public Renderer.Size size() {
            return new Renderer.Size(1, 1);
        }

        @Override
        public void routingChanged() {}

        @Override
        public String clipboard() {
            return "";
        }

        @Override
        public void copy(String text) {}

        @Override
        public OverlayInput overlay() {
            return this;
        }

        @Override
        public boolean isOwnedByOther(InputSource asker, long nativeWindow) {
            return false;
        }

        @Override
        public void usedLast(InputSource source) {}

        @Override
        public void disconnect(InputSource source) {}
    }

    @Property(seed = "7", tries = 300)
    void whateverHappensTheGameIsLeftWithNothingHeldAndNeverSeesTheToggle(@ForAll long seed) {
        Random random = new Random(seed);
        World world = new World();
        Wishes wishes = new Wishes(Runnable::run);
        Devices devices = new Devices();
        Routing routing = new Routing(world, world, devices, wishes);
        Set<Enum<?>> fingers = new HashSet<>();
        Set<Enum<?>> gameHolds = new HashSet<>();
        int togglePresses = 0;

        for (int step = 0; step < 200; step++) {
            world.typing = random.nextBoolean();
            world.hovered = random.nextBoolean();
            world.grabbed = random.nextInt(4) == 0;
            if (random.nextInt(20) == 0) {
                wishes.arm(_ -> {});
            }
            int code = random.nextInt(KEYS.size() + 1);
            Enum<?> control = code < KEYS.size() ? KEYS.get(code) : MouseButton.LEFT;
            boolean down = !fingers.contains(control) || (control instanceof Key && random.nextBoolean());
            boolean wasTyping = world.open && world.typing;
            if (down) {
                togglePresses += fingers.add(control) && control == Key.INSERT ? 1 : 0;
                if (control instanceof Key key
                        ? routing.keyDown(code, key, 0)
                        : routing.button(MouseButton.LEFT, true)) {
                    assertThat(control instanceof Key ? wasTyping : world.open && (world.hovered || world.grabbed))
                            .isFalse();
                    gameHolds.add(control);
                }
            } else {
                fingers.remove(control);
                if (control instanceof Key ? routing.keyUp(code, 0) : routing.button(MouseButton.LEFT, false)) {
                    assertThat(control).isNotEqualTo(Key.INSERT);
                    gameHolds.remove(control);
                }
            }
            assertThat(fingers).containsAll(gameHolds);
            assertThat(gameHolds).doesNotContain(Key.INSERT);
            assertThat(devices.isDown(control)).isEqualTo(gameHolds.contains(control));
        }
        assertThat(world.toggles).isEqualTo(togglePresses);
    }
}
