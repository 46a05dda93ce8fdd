package dev.hotgraft.games;

import dev.hotgraft.testkit.ModSource;

/** A mod whose panel has a text field, shows its content in brackets, and uses the clipboard. */
public final class Form {
    public static final ModSource MOD =
            ModSource.of("form").implementing("Panel").with("""
                    String text = "";
                    public void draw(Ui ui) {
                        text = ui.input("Field", text);
                        ui.text("[" + text + "]");
                        if (ui.button("Paste")) text = ui.clipboard();
                        if (ui.button("Copy")) ui.copy("copied é " + text);
                    }
                    """);

    private Form() {}
}
