#include "traits.h"

#include "variant.h"

using enum Variant;

const Traits TRAITS = {
    .inline_builtin_rows = IS_ONE_OF<A, C>,
    .wrong_argument_counts = IS_ONE_OF<X>,
    .has_global_scope = !IS_ONE_OF<C>,
    .typed_handles = !IS_ONE_OF<A>,
    .older_records = OLDER_CODE,
    .copy_on_write = OLDER_CODE,
    .compiled = !IS_ONE_OF<V>,
    .has_extension = IS_ONE_OF<B, BIG>,
    .sandboxed = IS_ONE_OF<B, BIG>,
    .replaces_swap_chain = IS_ONE_OF<B, BIG>,
    .loading_millis = IS_ONE_OF<A> ? 2000 : 0,
    .sprites = IS_ONE_OF<BIG> ? 10000 : 2,
    .sounds = IS_ONE_OF<BIG> ? 1500 : 2,
};
