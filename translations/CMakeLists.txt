# Embeds every partface_LANGUAGE.ts as :/i18n/partface_LANGUAGE.qm.
file(GLOB catalogues CONFIGURE_DEPENDS *.ts)
foreach(catalogue IN LISTS catalogues)
    cmake_path(GET catalogue STEM name)
    set(file ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${file} COMMAND Qt6::lrelease -silent -nounfinished ${catalogue} -qm ${file}
        DEPENDS ${catalogue} VERBATIM)
    list(APPEND compiled ${file})
endforeach()

add_library(partface_language STATIC ../app/language.cpp ../app/language.h)
target_include_directories(partface_language PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(partface_language PUBLIC Qt6::Core)
qt_add_resources(partface_language translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

add_custom_target(update-translations
    Qt6::lupdate -I . app core widgets -locations none -no-obsolete -ts ${catalogues}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} VERBATIM)
