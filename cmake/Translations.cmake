# Compiles translations/*.ts. The target `update_translations` brings those files up to date with the code.

file(GLOB _catalogues CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/translations/headroom_*.ts")
set(_folder "${PROJECT_BINARY_DIR}/share/headroom/translations")
file(MAKE_DIRECTORY "${_folder}")
set(_compiled)
foreach(catalogue IN LISTS _catalogues)
    cmake_path(GET catalogue STEM name)
    add_custom_command(OUTPUT "${_folder}/${name}.qm" DEPENDS "${catalogue}"
        COMMAND Qt6::lrelease -silent "${catalogue}" -qm "${_folder}/${name}.qm")
    list(APPEND _compiled "${_folder}/${name}.qm")
endforeach()
add_custom_target(translations DEPENDS ${_compiled})
add_dependencies(headroom translations)
install(FILES ${_compiled} DESTINATION share/headroom/translations)

# Without the include path, lupdate would not know which namespace a class is in.
set(HEADROOM_LUPDATE_ARGUMENTS -silent -I . -no-obsolete -locations none app core widgets)
# The code's texts are English, so that catalogue has only those with a singular and a plural.
set(_english "${PROJECT_SOURCE_DIR}/translations/headroom_en.ts")
list(REMOVE_ITEM _catalogues "${_english}")
add_custom_target(update_translations
    COMMAND Qt6::lupdate ${HEADROOM_LUPDATE_ARGUMENTS} -ts ${_catalogues}
    COMMAND Qt6::lupdate ${HEADROOM_LUPDATE_ARGUMENTS} -pluralonly -ts "${_english}"
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
