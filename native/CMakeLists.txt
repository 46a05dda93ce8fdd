cmake_minimum_required(VERSION 3.20)
project(hotgraft C ASM)

set(CMAKE_C_STANDARD 17)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set_property(GLOBAL PROPERTY RULE_MESSAGES OFF)
set_property(GLOBAL PROPERTY TARGET_MESSAGES OFF)
add_compile_options(-Wall -Wextra -Werror -fcf-protection=none)
add_compile_definitions(_GNU_SOURCE)
include_directories(.)
include_directories(SYSTEM ${JAVA_HOME}/include)

set(COMMON common/home.c common/java_options.c common/java_runtime.c common/log.c common/path.c common/rules.c
    common/strings.c)
set(SHIM shim/checked.S shim/faults.c shim/jvm.c shim/session.c shim/threads.c)
set(COMMAND command/main.c command/run.c)

if(WIN32)
    include(windows/targets.cmake)
else()
    include(linux/targets.cmake)
endif()

target_link_libraries(shim PRIVATE common)
target_link_libraries(command PRIVATE common)
set_target_properties(shim command PROPERTIES OUTPUT_NAME hotgraft)
