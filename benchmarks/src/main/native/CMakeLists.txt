cmake_minimum_required(VERSION 3.20)
project(timer C)

set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set_property(GLOBAL PROPERTY RULE_MESSAGES OFF)
set_property(GLOBAL PROPERTY TARGET_MESSAGES OFF)

add_compile_options(-O2 -Wall -Wextra -Werror)

add_library(calls MODULE calls.c)

add_executable(timer timer.c calls.c)
target_link_libraries(timer PRIVATE GL X11)
