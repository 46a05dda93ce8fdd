cmake_minimum_required(VERSION 3.20)
project(standin CXX ASM)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_SHARED_MODULE_PREFIX "")
set_property(GLOBAL PROPERTY RULE_MESSAGES OFF)
set_property(GLOBAL PROPERTY TARGET_MESSAGES OFF)
add_compile_options(-O2 -Wall -Wextra -Werror -Wno-array-bounds)
add_link_options(-static -Wl,--strip-debug)

# The stand-ins that Linux has too, from the same source.
add_library(common OBJECT ../serve.cpp system.cpp)
add_executable(standin ../main.cpp ../functions.cpp ../registers.S display.cpp probes.cpp)
target_link_libraries(standin PRIVATE common opengl32)

add_library(plugin MODULE ../plugin.cpp)

add_library(arena_code OBJECT ../arena/main.cpp ../arena/awkward.S ../arena/classes.cpp ../arena/values.cpp)
# GCC 12 fails as it writes unwind data for a call of the other convention that passes structs on the stack.
set_source_files_properties(../arena/values.cpp PROPERTIES COMPILE_OPTIONS "-fno-exceptions;-fno-asynchronous-unwind-tables")
add_executable(arena)
add_executable(bare)
# Far from Wine's DLLs, so that it cannot use the room that Hotgraft has taken near those.
target_link_libraries(arena PRIVATE arena_code common -Wl,--export-all-symbols,--image-base=0x5000000000)
target_link_libraries(bare PRIVATE arena_code common)
add_custom_command(TARGET bare POST_BUILD COMMAND ${CMAKE_STRIP} -o stripped.exe bare.exe)

function(add_import_library library)
    list(JOIN ARGN "\n" names)
    file(CONFIGURE OUTPUT ${library}.def CONTENT "LIBRARY ${library}.dll\nEXPORTS\n${names}\n")
    add_custom_command(OUTPUT ${library}.lib COMMAND llvm-dlltool -m i386:x86-64 -d ${library}.def -l ${library}.lib
        DEPENDS ${CMAKE_BINARY_DIR}/${library}.def)
endfunction()

# A game on the real SDL3.dll, which is not needed to link it.
add_import_library(SDL3 SDL_Init SDL_CreateWindow SDL_SetWindowPosition SDL_CreateRenderer SDL_GetError SDL_PollEvent
    SDL_SetRenderDrawColor SDL_RenderClear SDL_RenderFillRect SDL_RenderPresent SDL_DestroyWindow SDL_DestroyRenderer
    SDL_SetWindowSize SDL_SetWindowRelativeMouseMode)
add_executable(sdl sdl.cpp SDL3.lib)
target_link_libraries(sdl PRIVATE common ${CMAKE_BINARY_DIR}/SDL3.lib)

add_executable(twelve twelve.cpp)
target_link_libraries(twelve PRIVATE common d3d12 dxgi)

add_library(xinput1_4 MODULE xinput.cpp)

add_executable(forwarded forwarded.cpp)
target_link_libraries(forwarded PRIVATE version winmm dinput8)

# The stage has Microsoft's ABI. MinGW gives it only the system's headers and import libraries.
add_import_library(vcruntime140 _CxxThrowException __CxxFrameHandler3 __C_specific_handler __std_terminate _purecall memset memcpy
    memcmp memmove)
add_import_library(ucrtbase _get_initial_narrow_environment strchr strcmp strstr strtol strlen exit strncmp atof
    sqrt __stdio_common_vsprintf)
add_import_library(ntdll sprintf __chkstk)
add_import_library(version GetFileVersionInfoSizeA)
set(IMPORT_LIBRARIES vcruntime140.lib ucrtbase.lib ntdll.lib version.lib)
# A target of their own, or two targets that are built at once would both write them.
add_custom_target(import_libraries DEPENDS ${IMPORT_LIBRARIES})
execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=libkernel32.a OUTPUT_VARIABLE kernel32)
cmake_path(GET kernel32 PARENT_PATH MINGW_LIBRARIES)
file(GLOB STAGE_SOURCES stage/*.cpp)
file(STRINGS stage/compile_flags.txt STAGE_FLAGS)
foreach(source ${STAGE_SOURCES})
    cmake_path(GET source STEM name)
    add_custom_command(OUTPUT stage-${name}.obj COMMAND clang++ ${STAGE_FLAGS} -c ${source} -o stage-${name}.obj
        DEPENDS ${source} stage/stage.h stage/compile_flags.txt)
    list(APPEND STAGE_INPUTS stage-${name}.obj)
endforeach()
list(APPEND STAGE_INPUTS ${IMPORT_LIBRARIES})
set(LINK lld-link -nodefaultlib -subsystem:console -debug:symtab -opt:noicf -lldmingw -libpath:${MINGW_LIBRARIES} ${STAGE_INPUTS}
    libkernel32.a libuser32.a libd3d11.a)
add_custom_command(OUTPUT stage.exe COMMAND ${LINK} -entry:start -out:stage.exe DEPENDS ${STAGE_INPUTS})
# It runs only once a test has packed it.
add_custom_command(OUTPUT unpacker.exe COMMAND ${LINK} -entry:unpack -out:unpacker.exe DEPENDS stage.exe)
add_custom_target(stages ALL DEPENDS unpacker.exe)
add_dependencies(stages import_libraries)

include(gamemaker/gamemaker.cmake)
