// Sharing exceptions between the JVM, which faults on purpose, and a game that takes every fault for a crash.
#pragma once

#include <windows.h>

// From now on the game's vectored handlers see no fault that the JVM or Hotgraft has caused on purpose.
void exceptions_share_with(HMODULE jvm);
