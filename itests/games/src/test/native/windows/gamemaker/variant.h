// For the few files that are compiled once for each variant.
#pragma once

#ifndef VARIANT
#define VARIANT B
#endif

enum class Variant { A, B, C, V, X, Y, BIG };

template <Variant... LISTED> constexpr bool IS_ONE_OF = ((Variant::VARIANT == LISTED) || ...);

// Older compiled code builds its literals in place, calls the whole copy and keeps the array owner.
constexpr bool OLDER_CODE = IS_ONE_OF<Variant::A, Variant::C>;
constexpr bool EXCEPTION_OWNS_VALUE = !IS_ONE_OF<Variant::C>;
