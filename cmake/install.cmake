# What `cmake --install` and the Debian package hold.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set_target_properties(croupier PROPERTIES EXPORT_NAME program)
install(TARGETS croupier croupier_framework croupier_games croupier_agents croupier_tournaments croupier_api
        EXPORT croupier
        ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR}/croupier
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})

# Installed headers are a promise, so these are only the ones that plugins and the API need.
set(headers ${CMAKE_INSTALL_INCLUDEDIR}/croupier)
install(DIRECTORY framework games api DESTINATION ${headers} FILES_MATCHING PATTERN *.h
        REGEX "/(games|json|names|draw_table|expectations|shared_cache)\\.h$" EXCLUDE)
install(FILES tournaments/results/results.h DESTINATION ${headers}/tournaments/results)

install(DIRECTORY tournaments/examples tutorials DESTINATION ${CMAKE_INSTALL_DATADIR}/croupier
        REGEX "/(build|results|__pycache__)$" EXCLUDE)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES README.md LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})

set(package ${CMAKE_INSTALL_LIBDIR}/cmake/croupier)
write_basic_package_version_file(croupierConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(EXPORT croupier NAMESPACE croupier:: FILE croupierTargets.cmake DESTINATION ${package})
install(FILES cmake/croupierConfig.cmake cmake/plugin.cmake ${PROJECT_BINARY_DIR}/croupierConfigVersion.cmake
        DESTINATION ${package})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The croupier authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "gnuplot-nox | gnuplot, libfmt-dev, libyaml-cpp-dev, libutf8proc-dev")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "cmake, g++, fonts-dejavu-core, fonts-wqy-microhei, python3")
include(CPack)
