#pragma once

#include "values.h"
#include "variant.h"

template <bool OWNING> struct ThrownValue {
    RValue value;

    // The last catcher calls it.
    void finish() { release(value); }
};

template <> struct ThrownValue<true> {
    RValue value;

    ThrownValue(RValue owned) : value(owned) {}
    ThrownValue(const ThrownValue &other) : value(share(other.value)) {}
    ~ThrownValue() { release(value); }

    void finish() {}
};

// A member and no base class, so that a throw lists one type only.
class YYGMLException {
public:
    ThrownValue<EXCEPTION_OWNS_VALUE> thrown;
};
static_assert(sizeof(YYGMLException) == sizeof(RValue));
