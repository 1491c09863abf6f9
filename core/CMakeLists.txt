add_library(partface_core STATIC)
add_library(partface::core ALIAS partface_core)
partface_sources(partface_core ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_features(partface_core PUBLIC cxx_std_20)
target_include_directories(partface_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_link_libraries(partface_core
    PUBLIC Qt6::Core Qt6::Gui opencv_core Eigen3::Eigen
    PRIVATE opencv_imgproc opencv_features2d opencv_objdetect TBB::tbb ZLIB::ZLIB ${CSV_LIBRARY})
set_source_files_properties(base/version.cpp PROPERTIES COMPILE_DEFINITIONS PARTFACE_VERSION="${PROJECT_VERSION}")
target_compile_definitions(partface_core PRIVATE QT_NO_KEYWORDS)
if(NOT MSVC)
    # Fused multiply-add would make a result depend on the instruction set.
    target_compile_options(partface_core PRIVATE -ffp-contract=off)
endif()
