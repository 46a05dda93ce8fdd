// Deciding which process of a launch is the game.
#pragma once

#include "shim/session.h"

// True in the one process that is the game. Every process that could have been gets its own environment back.
bool claim_game(struct claim *claim, char **arguments);

// Removes Hotgraft from the environment of the process that claimed the game.
void claim_erase_launch(void);

// The shim's path, as it stands in LD_PRELOAD.
const char *shim_file(void);
