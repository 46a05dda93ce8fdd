cmake_minimum_required(VERSION 3.20)
project(timer C)

set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set_property(GLOBAL PROPERTY RULE_MESSAGES OFF)
set_property(GLOBAL PROPERTY TARGET_MESSAGES OFF)

set(CMAKE_C_USE_RESPONSE_FILE_FOR_INCLUDES OFF)
add_compile_options(-O2 -Wall -Wextra -Werror)

add_library(calls MODULE calls.c)

if(WIN32)
    add_executable(timer windows_timer.c works.c calls.c)
    target_link_libraries(timer PRIVATE d3d11 -static -Wl,--export-all-symbols)
    target_link_libraries(calls PRIVATE -static)
else()
    add_executable(timer timer.c works.c calls.c)
    target_link_libraries(timer PRIVATE GL X11)
endif()
