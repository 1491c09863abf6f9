find_package(benchmark)
if(benchmark_FOUND AND TARGET opencv_calib3d)
    add_executable(partface-bench)
    partface_sources(partface-bench ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(partface-bench PRIVATE
        partface::core opencv_imgproc opencv_features2d opencv_calib3d benchmark::benchmark)
endif()
