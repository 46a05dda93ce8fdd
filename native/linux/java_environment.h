// The environment of a JVM of ours.
#pragma once

#include "common/strings.h"

// A copy of the environment in which a JVM is sure to start: a UTF-8 locale and none of the player's Java options.
struct strings java_environment(void);
