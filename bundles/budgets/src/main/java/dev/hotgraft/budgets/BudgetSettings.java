package dev.hotgraft.budgets;

import dev.hotgraft.api.settings.Label;
import dev.hotgraft.api.settings.Range;
import dev.hotgraft.api.settings.Setting;
import dev.hotgraft.api.settings.Settings;
import dev.hotgraft.spi.owner.Budget;
import dev.hotgraft.spi.owner.Owners;
import java.util.function.Consumer;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** Hands the settings to the owners, which do the timing with or without this bundle. */
@Component(
        immediate = true,
        service = {})
public final class BudgetSettings {
    public record Options(
            @Label("Milliseconds that a mod may take in each frame or tick") @Range(min = 0.1, max = 1000)
            double milliseconds,

            @Label("Suspend a mod that keeps taking longer") boolean suspend) {}

    private final Owners owners;

    @Activate
    public BudgetSettings(@Reference Owners owners, @Reference Settings settings) {
        this.owners = owners;
        Setting<Options> options = settings.bind(new Options(Budget.USUAL.milliseconds(), Budget.USUAL.suspends()));
        Consumer<Options> apply = now -> owners.setBudget(new Budget(now.milliseconds(), now.suspend()));
        options.onChange(apply);
        apply.accept(options.get());
    }

    @Deactivate
    void close() {
        owners.setBudget(Budget.USUAL);
    }
}
