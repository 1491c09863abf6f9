file(GLOB_RECURSE faces CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} faces/*.png)
qt_add_resources(partface_core faces PREFIX / FILES ${faces} OUTPUT_TARGETS faces_targets)
