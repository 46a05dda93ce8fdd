package dev.hotgraft.gamemaker;

import dev.hotgraft.api.settings.Help;
import dev.hotgraft.api.settings.Label;
import dev.hotgraft.gamemaker.find.Route;
import java.util.List;

/** This bundle's settings. */
public record Options(
        @Label("Write the interop library")
        @Help("The game's names as Java source, for mod authors. The command `gml interop` writes it in any case.")
        boolean interop,

        @Label("Routes to skip")
        @Help("Ways to the runner's tables that are not to be tried, from the next start on. `gml report` names them.")
        List<Route> skip) {}
