package dev.hotgraft.overlay.imgui;

/** A text or widget on the screen, in pixels. */
public record Widget(String text, int x, int y, int width, int height) {}
