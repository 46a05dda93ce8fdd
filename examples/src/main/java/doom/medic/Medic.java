package doom.medic;

import dev.hotgraft.api.Handover;
import dev.hotgraft.api.Log;
import dev.hotgraft.api.Mod;
import dev.hotgraft.api.frame.Frame;
import dev.hotgraft.api.frame.FrameListener;
import dev.hotgraft.api.settings.Help;
import dev.hotgraft.api.settings.Label;
import dev.hotgraft.api.settings.Range;
import dev.hotgraft.api.settings.Setting;
import dev.hotgraft.api.settings.Settings;
import doom.state.api.DoomState;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Heals the player once they have stayed out of harm's way for a while. */
@Mod(name = "Medic", version = "1.0.0")
@Component(immediate = true)
public final class Medic implements FrameListener {

    private static final int TICS_A_SECOND = 35;
    private static final int HEALTH_A_SECOND = 1;

    public record Config(
            @Label("Rest") @Help("How many seconds after the last hit the healing begins.") @Range(min = 0, max = 60)
            int restSeconds,

            @Help("The health at which the healing stops.") @Range(min = 1, max = 100)
            int upTo) {}

    private record Tally(int healed) {}

    private final DoomState doom;
    private final Log log;
    private final Setting<Config> config;
    private int healed;
    private int lastHealth;
    private int nextTic;

    @Activate
    public Medic(
            @Reference DoomState doom, @Reference Settings settings, @Reference Handover handover, @Reference Log log) {
        this.doom = doom;
        this.log = log;
        this.config = settings.bind(new Config(1, 100));
        this.healed = handover.resume(new Tally(0), () -> new Tally(healed)).healed();
        log.info("On duty with " + HEALTH_A_SECOND + " health a second; " + healed + " healed so far");
    }

    @Override
    public void onFrame(Frame frame) {
        if (!doom.inLevel()) {
            return;
        }
        int now = doom.levelTics();
        int health = doom.health();
        int rested = now + config.get().restSeconds() * TICS_A_SECOND;
        // A time that is further off than any rest was set in an earlier level.
        if (health < lastHealth || nextTic > rested + TICS_A_SECOND) {
            nextTic = rested;
        } else if (now >= nextTic && health > 0 && health < config.get().upTo()) {
            doom.heal(Math.min(HEALTH_A_SECOND, config.get().upTo() - health));
            healed += doom.health() - health;
            nextTic = now + TICS_A_SECOND;
            log.info("Health " + health + " -> " + doom.health() + " in " + doom.level());
        }
        lastHealth = doom.health();
    }
}
