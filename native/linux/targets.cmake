set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
# Fortified headers would rename the longjmp functions that the shim defines.
add_compile_options(-U_FORTIFY_SOURCE)
include_directories(SYSTEM ${JAVA_HOME}/include/linux)

add_library(common STATIC ${COMMON} linux/java_environment.c linux/launch.c linux/os.c linux/program.c)

add_library(shim SHARED ${SHIM}
    linux/claim.c
    linux/entry.c
    linux/escape.c
    linux/guard.S
    linux/jvm_environment.c
    linux/launchers.c
    linux/modules.c
    linux/signals.c
    linux/system.c
    linux/threads.c)
target_link_libraries(shim PRIVATE gcc_s)
target_link_options(shim PRIVATE -Wl,-z,now,-z,defs,-z,noexecstack)

add_executable(command ${COMMAND} linux/run.c linux/wine.c)
