package dev.hotgraft.overlay.imgui;

import dev.hotgraft.spi.input.InputRouter;

/** What the widgets of one context share. */
final class Toolkit {

    final float scale;
    final Feed feed;
    final InputRouter router;
    final Fonts fonts;
    final Mesh mesh;
    final Labels labels = new Labels();
    final Texts texts;
    final Controls controls;
    final TextFields fields;
    final Containers containers;

    Toolkit(float scale, Feed feed, InputRouter router) {
        this.scale = scale;
        this.feed = feed;
        this.router = router;
        this.fonts = Fonts.build(scale);
        this.mesh = new Mesh(fonts.atlas());
        this.containers = new Containers(labels, scale);
        this.texts = new Texts(labels, fonts, containers, scale);
        this.controls = new Controls(labels, texts, containers, feed, scale);
        this.fields = new TextFields(labels, texts, feed);
    }

    /** With {@code closing}, this is the last frame for some time in which widgets are drawn. */
    void beginFrame(boolean listing, boolean closing) {
        labels.beginFrame(listing);
        mesh.beginFrame();
        controls.beginFrame(closing);
        fields.beginFrame(closing);
    }
}
