/** All that touches Dear ImGui. */
@NullMarked
package dev.hotgraft.overlay.imgui;

import org.jspecify.annotations.NullMarked;
