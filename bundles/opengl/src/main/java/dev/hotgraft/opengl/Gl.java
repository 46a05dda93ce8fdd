package dev.hotgraft.opengl;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.hotgraft.spi.call.NativeFunction;
import dev.hotgraft.spi.call.RawMemory;
import dev.hotgraft.spi.render.PresentRenderer;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One context's functions and abilities. Nothing here may cause an OpenGL error or ask for one, since errors are the
 * game's to find.
 */
final class Gl {

    static final int VIEWPORT = 0x0ba2;
    static final int TEXTURE_2D = 0x0de1;
    static final int UNSIGNED_BYTE = 0x1401;
    static final int RGBA = 0x1908;
    static final int ARRAY_BUFFER = 0x8892;

    private static final int VERSION = 0x1f02;
    private static final int CONTEXT_FLAGS = 0x821e;
    private static final int PROFILE_MASK = 0x9126;
    private static final int FORWARD_COMPATIBLE = 1;
    private static final int COMPATIBILITY_PROFILE = 2;
    private static final Pattern VERSION_NUMBER = Pattern.compile("(\\d+)\\.(\\d)");

    // Those of every frame. The rest are found by name.
    final NativeFunction useProgram;
    final NativeFunction bindVertexArray;
    final NativeFunction bindBuffer;
    final NativeFunction bindTexture;
    final NativeFunction viewport;
    final NativeFunction scissor;
    final NativeFunction bufferData;
    final NativeFunction drawElements;
    final NativeFunction getIntegerv;
    /** The address of room for a few results. */
    final long scratch;

    final String versionText;
    final boolean isEs;
    /** Such as 33 for 3.3. */
    final int version;

    private final MemorySegment scratchMemory = Arena.ofAuto().allocate(JAVA_LONG, 8);
    private final Binding binding;
    private final Map<String, NativeFunction> functions = new HashMap<>();

    Gl(Binding binding) {
        this.binding = binding;
        this.scratch = scratchMemory.address();
        this.useProgram = function("glUseProgram");
        this.bindVertexArray = function("glBindVertexArray");
        this.bindBuffer = function("glBindBuffer");
        this.bindTexture = function("glBindTexture");
        this.viewport = function("glViewport");
        this.scissor = function("glScissor");
        this.bufferData = function("glBufferData");
        this.drawElements = function("glDrawElements");
        this.getIntegerv = function("glGetIntegerv");
        this.versionText = versionText();
        this.isEs = versionText.startsWith("OpenGL ES");
        Matcher number = VERSION_NUMBER.matcher(versionText);
        this.version = number.find() ? Integer.parseInt(number.group(1) + number.group(2)) : 0;
    }

    /** Whether the current context is of the kind that this was made for. */
    boolean hasSameVersion() {
        return versionText.equals(versionText());
    }

    private String versionText() {
        long text = function("glGetString").call(VERSION);
        return text == 0 ? "" : RawMemory.text(text);
    }

    NativeFunction function(String name) {
        NativeFunction function = functions.get(name);
        if (function == null) {
            try (Arena arena = Arena.ofConfined()) {
                function = new NativeFunction(
                        binding.addressOf(name, arena.allocateFrom(name).address()));
            }
            if (function.address() == 0) {
                throw new PresentRenderer.Unfit("the graphics driver lacks " + name);
            }
            functions.put(name, function);
        }
        return function;
    }

    /** Whether the context has what came with these versions of desktop OpenGL and OpenGL ES. */
    boolean has(int desktop, int es) {
        return version >= (isEs ? es : desktop);
    }

    boolean hasDesktop(int desktop) {
        return !isEs && version >= desktop;
    }

    /** Whether it has the fixed-function state that core contexts dropped. */
    boolean isCompatibility() {
        if (isEs || version == 31) {
            return false;
        }
        return version < 30
                || (version == 30
                        ? (integer(CONTEXT_FLAGS) & FORWARD_COMPATIBLE) == 0
                        : (integer(PROFILE_MASK) & COMPATIBILITY_PROFILE) != 0);
    }

    int integer(int name) {
        getIntegerv.call(name, scratch);
        return RawMemory.getInt(scratch);
    }

    /** Calls a function such as {@code glGetProgramiv}. */
    int property(String function, int object, int name) {
        function(function).call(object, name, scratch);
        return RawMemory.getInt(scratch);
    }

    /** Calls a function such as {@code glGenBuffers} for one name. */
    int generate(String function) {
        function(function).call(1, scratch);
        return RawMemory.getInt(scratch);
    }

    void delete(String function, int name) {
        RawMemory.putInt(scratch, name);
        function(function).call(1, scratch);
    }
}
