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

add_library(partface_test_driver STATIC)
partface_sources(partface_test_driver app/driver)
target_link_libraries(partface_test_driver PUBLIC partface_gui Qt6::Test)

partface_test(app/gui gui partface_test_driver)
add_dependencies(test_app_gui partface)
# glibc counts the free blocks that each thread keeps as in use, which blurs the readings of the random actions.
set_property(TEST app/gui APPEND PROPERTY ENVIRONMENT GLIBC_TUNABLES=glibc.malloc.tcache_count=0)
target_compile_definitions(test_app_gui PRIVATE PARTFACE_PROGRAM="$<TARGET_FILE:partface>")

# Programs that work the real window, built on demand: `cmake --build build --target screenshots` (or latency).
foreach(tool screenshots latency)
    add_executable(partface-${tool} EXCLUDE_FROM_ALL app/${tool}/main.cpp)
    target_link_libraries(partface-${tool} PRIVATE partface_test_driver)
endforeach()
add_custom_target(screenshots partface-screenshots -platform offscreen ${PROJECT_SOURCE_DIR}/docs/images)
add_custom_target(latency partface-latency -platform offscreen USES_TERMINAL)

# Learns and measures face finding; see docs/images.md.
add_executable(partface-finding EXCLUDE_FROM_ALL)
partface_sources(partface-finding finding)
target_link_libraries(partface-finding PRIVATE partface::core opencv_imgproc)

add_executable(test_app_jobs app/jobs/latest_job_test.cpp ${PROJECT_SOURCE_DIR}/core/base/cache.cpp)
target_link_libraries(test_app_jobs PRIVATE partface_jobs Qt6::Test GTest::gmock_main)
set_target_properties(test_app_jobs PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_test(NAME app/jobs COMMAND test_app_jobs)

add_subdirectory(benchmarks)
add_subdirectory(fuzz)
add_subdirectory(project)
