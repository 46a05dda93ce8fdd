// The games that Hotgraft stays out of. Each file of lib/rules describes some; docs/architecture.md has the format.
#pragma once

#include "common/path.h"

// Why this program, with these arguments after its name, must run without mods. Empty if it may have them.
struct path rules_refusal(const char *install, const char *program, char *const *arguments);
