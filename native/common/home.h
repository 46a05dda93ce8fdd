// Where a game's mods, settings and logs live.
#pragma once

#include "common/path.h"

// The home that the launch names, or else the default one of this executable.
struct path home_of(const char *executable);

// Says where mods go, unless the player has chosen the home.
void home_introduce(const char *home);
