cmake_minimum_required(VERSION 3.20)
project(standin CXX ASM)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set_property(GLOBAL PROPERTY RULE_MESSAGES OFF)
set_property(GLOBAL PROPERTY TARGET_MESSAGES OFF)
add_compile_options(-O2 -Wall -Wextra -Werror)

add_executable(standin main.cpp serve.cpp display.cpp functions.cpp probes.cpp registers.S)
target_link_libraries(standin PRIVATE X11)
# The plug-in can be found through this alone.
set_target_properties(standin PROPERTIES BUILD_RPATH "$ORIGIN/plugins")

add_executable(witness witness/main.cpp witness/rival.cpp witness/scene.cpp witness/sdl.cpp witness/x11.cpp serve.cpp)
target_link_libraries(witness PRIVATE GL SDL2 X11)
set_target_properties(witness PROPERTIES ENABLE_EXPORTS ON)

add_library(plugin MODULE plugin.cpp)
set_target_properties(plugin PROPERTIES LIBRARY_OUTPUT_DIRECTORY plugins)

add_executable(standin32 standin32.S)
target_compile_options(standin32 PRIVATE -m32)
target_link_options(standin32 PRIVATE -m32 -nostdlib -static)
