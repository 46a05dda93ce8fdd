/** Frames from DXGI's presents, and painting with Direct3D 11. */
@NullMarked
package dev.hotgraft.direct3d11;

import org.jspecify.annotations.NullMarked;
