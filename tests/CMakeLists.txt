find_package(GTest REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)

add_library(partface_test_support STATIC)
partface_sources(partface_test_support support)
target_link_libraries(partface_test_support PUBLIC partface::core opencv_imgproc GTest::gmock)

# One GoogleTest program for the sources under a folder; further arguments are libraries.
function(partface_test folder label)
    string(MAKE_C_IDENTIFIER test_${folder} target)
    add_executable(${target})
    partface_sources(${target} ${folder})
    target_link_libraries(${target} PRIVATE partface_test_support GTest::gmock_main ${ARGN})
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    add_test(NAME ${folder} COMMAND ${target} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(${folder} PROPERTIES LABELS ${label} ENVIRONMENT QT_QPA_PLATFORM=offscreen)
endfunction()

file(GLOB_RECURSE folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} core/*.cpp)
list(TRANSFORM folders REPLACE "/[^/]*$" "")
list(REMOVE_DUPLICATES folders)
foreach(folder IN LISTS folders)
    partface_test(${folder} core)
endforeach()

partface_test(widgets gui partface::widgets Qt6::Svg Qt6::Test)

partface_test(app/cli cli)
add_dependencies(test_app_cli partface)
target_compile_definitions(test_app_cli PRIVATE
    PARTFACE_PROGRAM="$<TARGET_FILE:partface>" PARTFACE_SOURCE="${PROJECT_SOURCE_DIR}")

add_subdirectory(fuzz)
add_subdirectory(project)
