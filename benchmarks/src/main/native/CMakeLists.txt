cmake_minimum_required(VERSION 3.20)
project(timer C)

set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set_property(GLOBAL PROPERTY RULE_MESSAGES OFF)
set_property(GLOBAL PROPERTY TARGET_MESSAGES OFF)

add_executable(timer timer.c)
target_compile_options(timer PRIVATE -O2 -Wall -Wextra -Werror)
target_link_libraries(timer PRIVATE GL X11)
