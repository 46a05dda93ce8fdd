cmake_minimum_required(VERSION 3.20)
project(hotgraft C ASM)

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set_property(GLOBAL PROPERTY RULE_MESSAGES OFF)
set_property(GLOBAL PROPERTY TARGET_MESSAGES OFF)
# Fortified headers would rename the longjmp functions that the shim defines.
add_compile_options(-Wall -Wextra -Werror -U_FORTIFY_SOURCE -fcf-protection=none)
add_compile_definitions(_GNU_SOURCE)
include_directories(.)

add_library(common STATIC
    common/home.c
    common/java_options.c
    common/java_runtime.c
    common/launch.c
    common/log.c
    common/path.c
    common/program.c)

add_library(shim SHARED
    shim/checked.S
    shim/claim.c
    shim/entry.c
    shim/escape.c
    shim/faults.c
    shim/guard.S
    shim/jvm.c
    shim/jvm_environment.c
    shim/launchers.c
    shim/modules.c
    shim/session.c
    shim/signals.c
    shim/threads.c)
target_include_directories(shim SYSTEM PRIVATE ${JAVA_HOME}/include ${JAVA_HOME}/include/linux)
target_link_libraries(shim PRIVATE common gcc_s)
target_link_options(shim PRIVATE -Wl,-z,now,-z,defs,-z,noexecstack)
set_target_properties(shim PROPERTIES OUTPUT_NAME hotgraft)

add_executable(command command/main.c command/run.c)
target_link_libraries(command PRIVATE common)
set_target_properties(command PROPERTIES OUTPUT_NAME hotgraft)
