find_package(PkgConfig REQUIRED)
pkg_check_modules(cgif REQUIRED IMPORTED_TARGET cgif)

add_library(partface_widgets STATIC)
add_library(partface::widgets ALIAS partface_widgets)
partface_sources(partface_widgets ${CMAKE_CURRENT_SOURCE_DIR})
set_target_properties(partface_widgets PROPERTIES AUTOMOC ON)
target_link_libraries(partface_widgets
    PUBLIC partface::core Qt6::Widgets
    PRIVATE Qt6::Svg QCustomPlotQt6::QCustomPlotQt6 opencv_imgproc PkgConfig::cgif)
