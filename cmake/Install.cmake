# What `cmake --install` and CPack take along. The result needs neither this tree nor the cache, and can be moved.

set(_generated "${PROJECT_BINARY_DIR}/generated")
file(MAKE_DIRECTORY "${_generated}")
add_custom_command(OUTPUT "${_generated}/headroom.1" "${_generated}/headroom"
    COMMAND "${CMAKE_COMMAND}" -E env LANGUAGE=en $<TARGET_FILE:headroom> help --man > "${_generated}/headroom.1"
    COMMAND "${CMAKE_COMMAND}" -E env LANGUAGE=en $<TARGET_FILE:headroom> help --bash > "${_generated}/headroom"
    DEPENDS headroom)
add_custom_target(manuals ALL DEPENDS "${_generated}/headroom.1" "${_generated}/headroom")

set(_bundle "lib/headroom/runtime")
set_target_properties(headroom PROPERTIES INSTALL_RPATH "$ORIGIN/../${_bundle}/torch/lib")
install(TARGETS headroom DESTINATION bin)
install(TARGETS headroom_video nvml-reader DESTINATION lib/headroom)
install(FILES resources/icons/headroom.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES "${_generated}/headroom.1" DESTINATION share/man/man1)
install(FILES "${_generated}/headroom" DESTINATION share/bash-completion/completions)
install(DIRECTORY docs DESTINATION share/doc/headroom)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION share/doc/headroom)
install(FILES resources/icons/lucide/LICENSE DESTINATION share/doc/headroom RENAME LICENSE.lucide)

cmake_path(GET LibTorch_CPU PARENT_PATH _libtorch)
string(CONFIGURE [[
    set(root "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}")
    execute_process(COMMAND "@PROJECT_SOURCE_DIR@/scripts/bundle_libtorch.sh" "@_libtorch@" "$<TARGET_FILE:headroom>"
                            "${root}/@_bundle@" COMMAND_ERROR_IS_FATAL ANY)
    # CMake leaves the path that FindLibTorch has given the linker.
    file(RPATH_SET FILE "${root}/bin/headroom" NEW_RPATH "$ORIGIN/../@_bundle@/torch/lib")

    # A private prefix is not on the desktop's search path, whereas CPack's is not the final one.
    set(program "${CMAKE_INSTALL_PREFIX}/bin/headroom")
    if(root MATCHES "/_CPack_Packages/")
        set(program headroom)
        execute_process(COMMAND "@PROJECT_SOURCE_DIR@/scripts/debian_files.sh" "${root}" "@_libtorch@/.."
                                "@PROJECT_VERSION@" COMMAND_ERROR_IS_FATAL ANY)
    endif()
    configure_file("@PROJECT_SOURCE_DIR@/resources/headroom.desktop" "${root}/share/applications/headroom.desktop")
]] _script @ONLY)
install(CODE "${_script}")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME headroom)
set(CPACK_PACKAGE_CONTACT "The Headroom project <headroom@project.invalid>")
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Workbench for training vision models in little memory")
set(CPACK_PACKAGE_DESCRIPTION "It classifies, segments, detects and finds poses,\nand says beforehand whether a run fits.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, libqt6sql6-sqlite, fonts-dejavu-core, ca-certificates")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS 
    "qt6-translations-l10n, fonts-inter, gstreamer1.0-tools, gstreamer1.0-plugins-base, gstreamer1.0-plugins-good")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "dataset-fashion-mnist")
include(CPack)
