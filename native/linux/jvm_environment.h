// The JVM reads the environment and sets the C locale as it starts. The game must notice neither.
#pragma once

// Call both on the held main thread, around the JVM's creation.
void jvm_environment_enter(void);
void jvm_environment_leave(void);
