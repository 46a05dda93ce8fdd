package dev.hotgraft.gamemaker;

import dev.hotgraft.api.gamemaker.Assets;
import dev.hotgraft.api.gamemaker.Builtins;
import dev.hotgraft.api.gamemaker.GmlHooks;
import dev.hotgraft.api.gamemaker.GmlValues;
import dev.hotgraft.api.gamemaker.GuiLayer;
import dev.hotgraft.api.gamemaker.InstanceCalls;
import dev.hotgraft.api.gamemaker.Instances;
import dev.hotgraft.api.gamemaker.Scripts;
import dev.hotgraft.gamemaker.find.Findings;
import dev.hotgraft.gamemaker.find.Stage;
import dev.hotgraft.spi.mods.AbsentServices;
import java.util.EnumSet;
import java.util.Set;

/** The stages that each of the services for mods depends on. */
enum Need {
    BUILTINS(Builtins.class, Stage.ASSETS),
    VALUES(GmlValues.class, Stage.ROOTS),
    INSTANCES(Instances.class, Stage.ASSETS),
    INSTANCE_CALLS(InstanceCalls.class, Stage.INSTANCE_TEST),
    ASSETS(Assets.class, Stage.ASSETS),
    SCRIPTS(Scripts.class, Stage.FUNCTIONS),
    HOOKS(GmlHooks.class, Stage.FUNCTIONS),
    GUI_LAYER(GuiLayer.class, Stage.FUNCTIONS);

    private static final String ASK_US =
            " Send Hotgraft's authors the file that the shell command `gml report` writes.";

    private final Class<?> service;
    private final Stage further;

    Need(Class<?> service, Stage further) {
        this.service = service;
        this.further = further;
    }

    String service() {
        return service.getName();
    }

    private Set<Stage> stages() {
        return EnumSet.of(Stage.REGISTRY, Stage.BUILTIN_TEST, Stage.ABI_TEST, Stage.ASSETS, further);
    }

    boolean isMet(Findings findings) {
        return stages().stream().allMatch(findings::isProved);
    }

    AbsentServices.Absence whyUnmet(Recognition.Kind kind, Findings findings) {
        if (kind == Recognition.Kind.OTHER) {
            return new AbsentServices.Absence("it is made for GameMaker games, and this is none.", false);
        }
        for (Stage stage : stages()) {
            if (findings.of(stage).state() == Findings.State.REFUSED) {
                return new AbsentServices.Absence(
                        stage == Stage.FUNCTIONS
                                ? "it needs the game's scripts, but this is " + kind + "."
                                        + (kind == Recognition.Kind.VM
                                                ? " Hotgraft reaches scripts only in games built with YYC."
                                                : ASK_US)
                                : "it needs " + stage.subject() + ", which Hotgraft has refused in this game: "
                                        + findings.of(stage).detail() + "." + ASK_US,
                        false);
            }
        }
        return new AbsentServices.Absence(
                findings.isProved(Stage.ASSETS) && this == INSTANCE_CALLS
                        ? "it starts in the first room that has an instance."
                        : "it starts once the game has loaded its assets.",
                true);
    }
}
