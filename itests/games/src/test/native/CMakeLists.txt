cmake_minimum_required(VERSION 3.20)
project(standin CXX ASM)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set_property(GLOBAL PROPERTY RULE_MESSAGES OFF)
set_property(GLOBAL PROPERTY TARGET_MESSAGES OFF)
add_compile_options(-O2 -Wall -Wextra -Werror)

add_executable(standin main.cpp serve.cpp linux.cpp display.cpp functions.cpp probes.cpp registers.S)
target_link_libraries(standin PRIVATE X11)
# The plug-in can be found through this alone.
set_target_properties(standin PROPERTIES BUILD_RPATH "$ORIGIN/plugins")

add_executable(witness witness/main.cpp witness/rival.cpp witness/scene.cpp witness/sdl.cpp witness/x11.cpp serve.cpp linux.cpp)
target_link_libraries(witness PRIVATE GL SDL2 X11)
set_target_properties(witness PROPERTIES ENABLE_EXPORTS ON)

add_library(plugin MODULE plugin.cpp)
set_target_properties(plugin PROPERTIES LIBRARY_OUTPUT_DIRECTORY plugins)

add_executable(standin32 standin32.S)
target_compile_options(standin32 PRIVATE -m32)
target_link_options(standin32 PRIVATE -m32 -nostdlib -static)

# Bound lazily, so that an import can be hooked before its first call.
add_executable(arena arena/main.cpp arena/awkward.S arena/classes.cpp arena/values.cpp serve.cpp linux.cpp)
target_link_options(arena PRIVATE -Wl,-z,lazy)
set_target_properties(arena PROPERTIES ENABLE_EXPORTS ON BUILD_RPATH "$ORIGIN/plugins")

# The same with no names at all, at a fixed address.
add_executable(bare arena/main.cpp arena/awkward.S arena/classes.cpp arena/values.cpp serve.cpp linux.cpp)
target_compile_options(bare PRIVATE -fno-pie)
target_link_options(bare PRIVATE -no-pie)
add_custom_command(TARGET bare POST_BUILD COMMAND strip -o stripped bare)

set(FOR_WINDOWS clang++ --target=x86_64-pc-windows-msvc -O1 -fuse-ld=lld -nostdlib)
add_custom_command(OUTPUT game.exe
    COMMAND ${FOR_WINDOWS} -shared -Wl,-noentry ${CMAKE_SOURCE_DIR}/specimen/engine.cpp -o engine.dll
    COMMAND ${FOR_WINDOWS} -Wl,-entry:unexported_start,-subsystem:console,-debug:symtab,-map:game.map,engine.lib
        ${CMAKE_SOURCE_DIR}/specimen/game.cpp -o game.exe
    DEPENDS specimen/engine.cpp specimen/game.cpp)
add_custom_target(specimen ALL DEPENDS game.exe)
