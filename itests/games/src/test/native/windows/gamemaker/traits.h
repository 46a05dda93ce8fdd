// What differs between the variants. The runner asks at run time, so that all variants share its objects.
#pragma once

struct Traits {
    bool inline_builtin_rows;
    bool wrong_argument_counts;
    bool has_global_scope;
    bool typed_handles;
    bool older_records;
    bool copy_on_write;
    bool compiled;
    bool has_extension;
    bool sandboxed;
    bool replaces_swap_chain;
    int loading_millis;
    int sprites, sounds;
};

extern const Traits TRAITS;
