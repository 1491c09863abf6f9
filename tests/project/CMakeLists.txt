add_test(NAME project/layers
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/layers.cmake)
add_test(NAME project/install
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DBUILD=${PROJECT_BINARY_DIR}
        -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/scratch -DGENERATOR=${CMAKE_GENERATOR} -DCOMPILER=${CMAKE_CXX_COMPILER}
        -P ${CMAKE_CURRENT_SOURCE_DIR}/install.cmake)
set_tests_properties(project/layers project/install PROPERTIES LABELS project)

add_executable(test_translations translations_test.cpp)
target_link_libraries(test_translations PRIVATE partface_language GTest::gmock_main)
target_compile_definitions(test_translations PRIVATE
    PARTFACE_LUPDATE="$<TARGET_FILE:Qt6::lupdate>" PARTFACE_SOURCE="${PROJECT_SOURCE_DIR}")
set_target_properties(test_translations PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_test(NAME project/translations COMMAND test_translations)
set_tests_properties(project/translations PROPERTIES LABELS project)
