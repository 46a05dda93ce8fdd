package dev.hotgraft.gamemaker.find;

/** One way to get through a stage. Those of a stage are tried in this order. */
public enum Route {
    FUNCTION_ROWS(Stage.FUNCTIONS),
    REGISTRY_HEADER(Stage.REGISTRY),
    REGISTRY_VOTE(Stage.REGISTRY),
    REGISTRY_POINTER(Stage.REGISTRY),
    BUFFER_SIZE(Stage.BUILTIN_TEST),
    STRING_HEADER(Stage.ABI_TEST),
    ROOTS_IN_MAP(Stage.ROOTS),
    ROOTS_IN_GLOBAL(Stage.ROOTS),
    FREE_FROM_EXTENSION(Stage.LIFETIME_TEST),
    FREE_BY_VOTE(Stage.LIFETIME_TEST),
    FREE_BY_BUILTINS(Stage.LIFETIME_TEST),
    FLAG_IN_ARRAY_CODE(Stage.ARRAY_FLAG),
    CONTEXT_BY_VOTE(Stage.CONTEXT_STACK),
    TRACE_BY_VOTE(Stage.CALL_TRACE),
    INSTANCES_IN_DATA(Stage.INSTANCE_TEST),
    INSTANCES_IN_CODE(Stage.INSTANCE_TEST),
    INSTANCES_BY_BUILTIN(Stage.INSTANCE_TEST);

    private final Stage stage;

    Route(Stage stage) {
        this.stage = stage;
    }

    Stage stage() {
        return stage;
    }
}
