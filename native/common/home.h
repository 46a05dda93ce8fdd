// Where a game's mods, settings and logs live.
#pragma once

#include "common/path.h"

// The folder that holds every game's default home.
struct path home_root(void);

// The home that the launch names, or else the default one of this executable.
struct path home_of(const char *executable);
