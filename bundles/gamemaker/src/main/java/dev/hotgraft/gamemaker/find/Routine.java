package dev.hotgraft.gamemaker.find;

import java.util.List;

/**
 * A row of the builtin registry.
 *
 * @param arguments -1 for any number
 * @param needsInstance whether it takes its self for an instance without looking, and would write past anything smaller
 */
public record Routine(String name, long address, int arguments, boolean needsInstance) {
    private static final List<String> ON_SELF = List.of(
            "alarm_",
            "distance_to_",
            "draw_self",
            "event_",
            "instance_change",
            "instance_copy",
            "instance_place",
            "motion_",
            "move_",
            "mp_linear_",
            "mp_potential_path",
            "mp_potential_step",
            "mp_grid_path",
            "path_end",
            "path_start",
            "physics_apply_",
            "physics_mass_",
            "physics_test_overlap",
            "place_",
            "skeleton_");

    public Routine(String name, long address, int arguments) {
        this(name, address, arguments, ON_SELF.stream().anyMatch(name::startsWith));
    }
}
