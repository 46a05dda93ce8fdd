// The course of the game: frames, rooms and restarts.
#pragma once

#include "text.h"

const int NO_ROOM = -1;

extern double frames_per_second;
extern int frames_run;
// Both take effect at the end of the step.
extern int next_room;
extern bool restart_wanted;

// An error that no GML catches ends the game.
void run_frame();
bool is_game_ready();
// These two are for when no GML runs.
void enter_room(int room);
void restart_game();

// Returns false if the request has to wait for a later frame.
bool serve_request(const char *line);
void load_extension();
