package dev.hotgraft.api.gamemaker;

/**
 * The service that is there once code is proved to run {@linkplain Script#as as an instance}. That takes a room with an
 * instance in it. A mod that refers to this waits until then, and does not start in a game where the proof fails.
 */
public interface InstanceCalls {}
