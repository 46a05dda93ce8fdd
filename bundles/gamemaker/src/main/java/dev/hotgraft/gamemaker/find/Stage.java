package dev.hotgraft.gamemaker.find;

/** What must be found or proved, in order. */
public enum Stage {
    FUNCTIONS("gmlFunctions", "the table of the game's scripts"),
    REGISTRY("gmlBuiltins", "the list of GameMaker's builtins"),
    BUILTIN_TEST("gmlBuiltinTest", "the self-test of builtin calls"),
    ABI_TEST("gmlAbiTest", "the self-test of strings"),
    ROOTS("gmlRoots", "a way to keep arrays and structs"),
    LIFETIME_TEST("gmlLifetimeTest", "a way to free strings"),
    ARRAY_FLAG("gmlArrayFlag", "the flag that an array error leaves"),
    CONTEXT_STACK("gmlContextStack", "the collector's context stack"),
    CALL_TRACE("gmlCallTrace", "the state that each script saves"),
    ASSETS("gmlAssets", "the game's assets"),
    INSTANCE_TEST("gmlInstanceTest", "the way from an ID to its instance");

    private final String key;
    private final String subject;

    Stage(String key, String subject) {
        this.key = key;
        this.subject = subject;
    }

    /** Its entry in the status. */
    public String key() {
        return key;
    }

    public String subject() {
        return subject;
    }
}
