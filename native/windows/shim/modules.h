// Tells Java when the game has loaded or unloaded a library, before the game can use it.
#pragma once

void modules_watch(void);
