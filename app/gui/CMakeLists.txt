# The job runner stands alone, so that a ThreadSanitizer build needs nothing else.
add_library(partface_jobs STATIC
    ../document/activity.cpp ../document/activity.h ../document/latest_job.cpp ../document/latest_job.h)
target_include_directories(partface_jobs PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(partface_jobs PUBLIC Qt6::Core)

# All of the workbench but main(), for the program and for its tests.
add_library(partface_gui STATIC)
partface_sources(partface_gui ${PROJECT_SOURCE_DIR}/app/document ${CMAKE_CURRENT_SOURCE_DIR})
get_target_property(sources partface_gui SOURCES)
list(FILTER sources EXCLUDE REGEX "/(activity|latest_job|main)\\.(cpp|h)$")
set_target_properties(partface_gui PROPERTIES SOURCES "${sources}")
set_target_properties(partface_jobs partface_gui PROPERTIES AUTOMOC ON)
target_link_libraries(partface_gui PUBLIC partface_jobs partface_language partface::widgets)

add_executable(partface-workbench WIN32 main.cpp)
target_link_libraries(partface-workbench PRIVATE partface_gui)
