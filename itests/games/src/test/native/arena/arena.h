// A stand-in game with one of everything that can be hooked, called or searched for. It draws nothing.
#pragma once

#include "../standin.h"

// C++ objects, and calls of their virtual methods.
Commands class_commands();

// Calls with strings and structs, in both calling conventions.
Commands value_commands();

// Hides a pointer's origin from the optimiser.
template <typename T> T *opaque(T *pointer) {
    T *volatile hidden = pointer;
    return hidden;
}

// The frame's calls of virtual methods.
void tick_objects();
