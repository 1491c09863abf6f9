# Reads every #include line under ROOT and fails when a dependency runs the wrong way.
cmake_minimum_required(VERSION 3.25)

set(layers
    core/base core/image core/dataset core/features core/methods core/metrics core/pipeline core/experiments
    core/storage widgets app/document app)

function(layer_of path result)
    foreach(layer IN LISTS layers)
        if(path MATCHES "^${layer}/")
            list(FIND layers ${layer} index)
            set(${result} ${index} PARENT_SCOPE)
            return()
        endif()
    endforeach()
    message(FATAL_ERROR "${path} is in none of the layers: ${layers}")
endfunction()

file(GLOB_RECURSE files RELATIVE ${ROOT} ${ROOT}/core/*.h ${ROOT}/core/*.cpp ${ROOT}/widgets/*.h ${ROOT}/widgets/*.cpp
    ${ROOT}/app/*.h ${ROOT}/app/*.cpp)
if(NOT files)
    message(FATAL_ERROR "There are no sources under ${ROOT}")
endif()
foreach(file IN LISTS files)
    layer_of(${file} own)
    file(STRINGS ${ROOT}/${file} includes REGEX "^#include \".*\\.h\"")
    list(TRANSFORM includes REPLACE "^#include \"([^\"]*)\".*" "\\1")
    foreach(include IN LISTS includes)
        layer_of(${include} other)
        if(other GREATER own)
            message(SEND_ERROR "${file} must not include ${include}")
        elseif(file MATCHES "^widgets/" AND include STREQUAL "core/pipeline/pipeline.h")
            message(SEND_ERROR "${file} must not include ${include}: no widget starts a computation")
        endif()
    endforeach()
endforeach()
