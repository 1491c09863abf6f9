# find_package(partface) gives the target partface::core, which needs no Qt Widgets.
include(CMakeFindDependencyMacro)
find_dependency(Qt6 6.4 COMPONENTS Core Gui)
find_dependency(OpenCV 4.6 COMPONENTS core imgproc features2d objdetect)
find_dependency(Eigen3 3.4 NO_MODULE)
find_dependency(TBB)
find_dependency(ZLIB)
include(${CMAKE_CURRENT_LIST_DIR}/partfaceTargets.cmake)
