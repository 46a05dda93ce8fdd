# A GameMaker game in several variants, each as gamemaker/VARIANT/game.exe. Like the stage it has Microsoft's ABI.
set(GAMEMAKER ${CMAKE_CURRENT_LIST_DIR})
file(GLOB GAMEMAKER_HEADERS ${GAMEMAKER}/*.h)
file(STRINGS ${GAMEMAKER}/compile_flags.txt GAMEMAKER_FLAGS)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${GAMEMAKER}/compile_flags.txt)
file(MAKE_DIRECTORY ${CMAKE_BINARY_DIR}/gamemaker/objects)

# Adds to a list the object of a source with some definitions. Variants that ask for the same one share it.
function(gamemaker_object objects source)
    string(MAKE_C_IDENTIFIER "${source};${ARGN}" name)
    set(object gamemaker/objects/${name}.obj)
    set(${objects} ${${objects}} ${object} PARENT_SCOPE)
    get_property(known GLOBAL PROPERTY GAMEMAKER_OBJECTS)
    if(object IN_LIST known)
        return()
    endif()
    set_property(GLOBAL APPEND PROPERTY GAMEMAKER_OBJECTS ${object})
    list(TRANSFORM ARGN PREPEND -D OUTPUT_VARIABLE flags)
    if(source MATCHES "\\.S$")
        list(APPEND flags --target=x86_64-pc-windows-msvc)
    else()
        list(APPEND flags ${GAMEMAKER_FLAGS})
        set(headers ${GAMEMAKER_HEADERS} ${GAMEMAKER}/compile_flags.txt)
    endif()
    add_custom_command(OUTPUT ${object} COMMAND clang++ ${flags} -c ${GAMEMAKER}/${source} -o ${object}
        DEPENDS ${GAMEMAKER}/${source} ${headers})
endfunction()

foreach(name assets audio buffers builtins builtins_game builtins_instances builtins_values builtins_variables
        data_structures display drawing extension_host functions game instances main memory objects requests runtime
        sprites system text values)
    gamemaker_object(GAMEMAKER_RUNNER ${name}.cpp)
endforeach()
gamemaker_object(GAMEMAKER_RUNNER filler_builtins.S)
gamemaker_object(GAMEMAKER_EXTENSION extension.cpp)

# CODE names the variant whose compiled GML it has. TABLE and DATA are definitions for the two assembler sources.
function(add_gamemaker_variant variant)
    cmake_parse_arguments(PARSE_ARGV 1 WITH EXTENSION CODE "TABLE;DATA")
    set(folder gamemaker/${variant})
    file(MAKE_DIRECTORY ${CMAKE_BINARY_DIR}/${folder})
    string(TOUPPER ${variant} enumerator)
    set(inputs ${GAMEMAKER_RUNNER})
    gamemaker_object(inputs traits.cpp VARIANT=${enumerator})
    foreach(source exception.cpp scripts.cpp events.cpp)
        gamemaker_object(inputs ${source} VARIANT=${WITH_CODE})
    endforeach()
    gamemaker_object(inputs function_table.S ${WITH_TABLE})
    list(APPEND inputs ${IMPORT_LIBRARIES})
    add_custom_command(OUTPUT ${folder}/game.exe
        COMMAND lld-link -nodefaultlib -subsystem:console -opt:noicf -entry:start -libpath:${MINGW_LIBRARIES} ${inputs}
            libkernel32.a libuser32.a libd3d11.a -lldmingw -out:${folder}/game.exe
        DEPENDS ${inputs})
    gamemaker_object(data data_file.S ${WITH_DATA})
    add_custom_command(OUTPUT ${folder}/data.win
        COMMAND ${CMAKE_OBJCOPY} -O binary -j .data ${data} ${folder}/data.win DEPENDS ${data})
    list(APPEND GAMEMAKER_FILES ${folder}/game.exe ${folder}/data.win)
    if(WITH_EXTENSION)
        add_custom_command(OUTPUT ${folder}/extension.dll
            COMMAND lld-link -nodefaultlib -dll -noentry ${GAMEMAKER_EXTENSION} -out:${folder}/extension.dll
                -implib:gamemaker/objects/extension-${variant}.lib
            DEPENDS ${GAMEMAKER_EXTENSION})
        list(APPEND GAMEMAKER_FILES ${folder}/extension.dll)
    endif()
    set(GAMEMAKER_FILES ${GAMEMAKER_FILES} PARENT_SCOPE)
endfunction()

set(SMALL_GAME FUNCTIONS=1478 OBJECTS=100 ROOMS=7)
add_gamemaker_variant(a CODE A TABLE ${SMALL_GAME} OLDER_CODE DATA CODE_SIZE=0)
add_gamemaker_variant(b CODE B TABLE ${SMALL_GAME} EXTENSION)
add_gamemaker_variant(c CODE C TABLE ${SMALL_GAME} OLDER_CODE DATA CODE_SIZE=0)
add_gamemaker_variant(v CODE B TABLE FUNCTIONS=50 OBJECTS=0 ROOMS=0 INTERPRETED DATA CODE_SIZE=4096)
add_gamemaker_variant(x CODE B TABLE ${SMALL_GAME})
add_gamemaker_variant(y CODE B TABLE ${SMALL_GAME} HIDDEN_NAMES)
add_gamemaker_variant(big CODE B TABLE FUNCTIONS=48206 OBJECTS=4994 ROOMS=297 EXTENSION)
add_custom_target(gamemaker_games ALL DEPENDS ${GAMEMAKER_FILES})
add_dependencies(gamemaker_games import_libraries)
