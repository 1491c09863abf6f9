add_executable(partface)
partface_sources(partface ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(partface PRIVATE partface_language partface::widgets)
