set(CMAKE_SHARED_LIBRARY_PREFIX "")
set(CMAKE_SHARED_MODULE_PREFIX "")
set(CMAKE_C_USE_RESPONSE_FILE_FOR_INCLUDES OFF)
add_compile_definitions(_WIN32_WINNT=0x0a00)
# GCC 12 takes each read of the thread's block for one through a null pointer.
add_compile_options(-Wno-array-bounds)
add_link_options(-static -s -Wl,--no-insert-timestamp)
include_directories(SYSTEM ${JAVA_HOME}/include/win32)

add_library(common STATIC ${COMMON} windows/image.c windows/java_places.c windows/jvm_library.c windows/os.c
    windows/text.c)

add_library(shim MODULE ${SHIM}
    windows/shim/entry.c
    windows/shim/exceptions.c
    windows/shim/guard.S
    windows/shim/interpose.c
    windows/shim/modules.c
    windows/shim/positions.c
    windows/shim/system.c
    windows/shim/threads.c
    windows/shim/thrown.c
    windows/shim/unwinding.c)

add_executable(command ${COMMAND} windows/command/inject.c windows/command/main.c windows/command/run.c)
target_link_options(command PRIVATE -municode)

add_custom_command(OUTPUT demangle.dll
    COMMAND ${CMAKE_C_COMPILER} -shared -static -s -Wl,--no-insert-timestamp -o demangle.dll
        ${CMAKE_SOURCE_DIR}/windows/demangle.def -Wl,-u,__cxa_demangle -lsupc++
    DEPENDS windows/demangle.def)
add_custom_target(demangle ALL DEPENDS demangle.dll)

add_library(loader OBJECT windows/proxy/detour.S windows/proxy/first_call.c windows/proxy/forward.c)

function(add_loader name suffix)
    add_library(${name}_proxy MODULE windows/proxy/proxy.c ${ARGN})
    target_compile_definitions(${name}_proxy PRIVATE PROXY_NAME="${name}${suffix}")
    target_link_libraries(${name}_proxy PRIVATE loader common)
    set_target_properties(${name}_proxy PROPERTIES OUTPUT_NAME ${name} SUFFIX ${suffix} LIBRARY_OUTPUT_DIRECTORY proxy)
endfunction()

# It exports all that MinGW's import library has, and the further names given, which Wine or a later Windows has.
function(add_proxy name)
    execute_process(COMMAND ${CMAKE_C_COMPILER} -print-file-name=lib${name}.a OUTPUT_VARIABLE library
        OUTPUT_STRIP_TRAILING_WHITESPACE)
    execute_process(COMMAND ${CMAKE_NM} ${library} OUTPUT_VARIABLE symbols COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX MATCHALL " I __imp_[A-Za-z0-9_]+" exports "${symbols}")
    list(TRANSFORM exports REPLACE " I __imp_" "")
    list(APPEND exports ${ARGN})
    list(REMOVE_DUPLICATES exports)
    list(TRANSFORM exports REPLACE "(.+)" "forward \\1\n" OUTPUT_VARIABLE stubs)
    list(TRANSFORM exports REPLACE "(.+)" "\\1 = forward_\\1\n" OUTPUT_VARIABLE names)
    if(name STREQUAL winmm)
        # The only export of the three that has no name.
        list(APPEND names "unnamed = forward_PlaySoundA @2 NONAME\n")
    endif()
    string(CONCAT stubs ${stubs})
    string(CONCAT names "EXPORTS\n" ${names})
    file(CONFIGURE OUTPUT ${name}.inc CONTENT "${stubs}")
    file(CONFIGURE OUTPUT ${name}.def CONTENT "${names}")
    add_loader(${name} .dll windows/proxy/exports.S ${CMAKE_BINARY_DIR}/${name}.def)
    target_compile_definitions(${name}_proxy PRIVATE EXPORTS_FILE="${CMAKE_BINARY_DIR}/${name}.inc")
endfunction()

add_proxy(version)
add_proxy(winmm DrvClose DrvDefDriverProc DrvOpen DrvOpenA DrvSendMessage GetDriverFlags OpenDriverA
    mmioInstallIOProc16)
add_proxy(dinput8 GetdfDIJoystick)
add_loader(hotgraft .asi)
target_compile_definitions(hotgraft_proxy PRIVATE PROXY_IS_PLUGIN)
