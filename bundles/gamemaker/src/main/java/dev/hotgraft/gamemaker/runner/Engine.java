package dev.hotgraft.gamemaker.runner;

import dev.hotgraft.gamemaker.find.FunctionTable;
import org.jspecify.annotations.Nullable;

/**
 * A runner that has passed its self-tests.
 *
 * @param roots null if no container was proved
 */
public record Engine(
        Runner runner,
        @Nullable Roots roots,
        Nobody nobody,
        InstancePointers pointers,
        FunctionTable functions,
        AssetList objects,
        AssetList sprites,
        AssetList sounds,
        AssetList rooms) {
    public Engine(
            Runner runner, @Nullable Roots roots, Nobody nobody, InstancePointers pointers, FunctionTable functions) {
        this(
                runner,
                roots,
                nobody,
                pointers,
                functions,
                new AssetList(runner, "object"),
                new AssetList(runner, "sprite"),
                new AssetList(runner, "audio"),
                new AssetList(runner, "room"));
    }
}
