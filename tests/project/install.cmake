# Installs BUILD under SCRATCH and moves the install. Then the installed program must match two faces, and the example,
# built against the installed library with Qt Widgets forbidden, must give the same distance. The installed manual's
# links must all lead to a file.
cmake_minimum_required(VERSION 3.25)

function(run)
    execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${SCRATCH} OUTPUT_VARIABLE output COMMAND_ERROR_IS_FATAL ANY
        ECHO_OUTPUT_VARIABLE)
    set(output "${output}" PARENT_SCOPE)
endfunction()

file(REMOVE_RECURSE ${SCRATCH})
file(MAKE_DIRECTORY ${SCRATCH})
foreach(component programs library)
    run(${CMAKE_COMMAND} --install ${BUILD} --prefix ${SCRATCH}/first --component ${component})
endforeach()
file(RENAME ${SCRATCH}/first ${SCRATCH}/moved)

file(GLOB_RECURSE pages ${SCRATCH}/moved/*.md)
if(NOT pages)
    message(FATAL_ERROR "No manual was installed")
endif()
foreach(page IN LISTS pages)
    cmake_path(GET page PARENT_PATH folder)
    file(READ ${page} text)
    # A square bracket would spoil a CMake list.
    string(REPLACE "](" "<link>" text "${text}")
    string(REGEX MATCHALL "<link>[^)#]+" links "${text}")
    list(TRANSFORM links REPLACE "<link>" "")
    foreach(link IN LISTS links)
        if(NOT link MATCHES "://" AND NOT EXISTS ${folder}/${link})
            message(SEND_ERROR "${page} links to ${link}, which is not installed")
        endif()
    endforeach()
endforeach()

set(faces ${ROOT}/resources/faces/s05/01.png ${ROOT}/resources/faces/s05/02.png)
run(${SCRATCH}/moved/bin/partface match ${faces} --json)
string(JSON expected GET "${output}" distance)

run(${CMAKE_COMMAND} -S ${ROOT}/docs/example -B example -G ${GENERATOR} -DCMAKE_CXX_COMPILER=${COMPILER}
    -DCMAKE_PREFIX_PATH=${SCRATCH}/moved -DCMAKE_DISABLE_FIND_PACKAGE_Qt6Widgets=ON --no-warn-unused-cli)
run(${CMAKE_COMMAND} --build example)
run(${SCRATCH}/example/match_two ${faces})
if(NOT output MATCHES "^distance ([0-9.e-]+)\n" OR NOT CMAKE_MATCH_1 EQUAL expected)
    message(FATAL_ERROR "The example gave ${output}, and the program ${expected}")
endif()
file(REMOVE_RECURSE ${SCRATCH})
