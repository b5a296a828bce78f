# What `cmake --install` and the Debian package hold.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set_target_properties(croupier PROPERTIES EXPORT_NAME program)
install(TARGETS croupier croupier_framework croupier_engine croupier_learning croupier_theory croupier_games croupier_agents
        croupier_tournaments croupier_plots croupier_api EXPORT croupier
        ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR}/croupier
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})

# Installed headers are a promise, so each is named here. They are what plugins and the API need.
function(install_headers folder)
  list(TRANSFORM ARGN REPLACE ".+" "${folder}/\\0.h")
  install(FILES ${ARGN} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/croupier/${folder})
endfunction()
install_headers(api catalog check compare croupier exploit export replay run solve summary tournament tune)
install_headers(framework agent any_game any_table card duration encoder error game generator game_info measure options outcome pile plugin
                question random range reaction registry registry_entries scalars scheduler seat small_set stock stop table tape trace value version)
install_headers(framework/detail agenda asked erased_agent erased_game events forfeits hashing misuse players processor)
install_headers(engine bot_report)
install_headers(games/blackjack blackjack hand rules shoe)
install_headers(games/casino chips)
install_headers(games/holdem holdem rules)
install_headers(games/poker equity five_cards kind strength)
install_headers(games/spades rules spades)
install_headers(games/heart_attack center_pile heart_attack rules)
install_headers(games/uno card hand questions rules uno)
install_headers(games/video_poker rules video_poker)
install_headers(games/war pot rules war)
install_headers(tournaments/results comparison exploits results solution tuned)
install_headers(tournaments run_options)
install_headers(tournaments/play failures)

# The program writes these about itself.
function(install_generated what path)
  cmake_path(GET path PARENT_PATH folder)
  set(file ${PROJECT_BINARY_DIR}/generated/${path})
  install(CODE "file(MAKE_DIRECTORY \"${PROJECT_BINARY_DIR}/generated/${folder}\")
    execute_process(COMMAND \"$<TARGET_FILE:croupier>\" generate ${what} OUTPUT_FILE \"${file}\"
                    COMMAND_ERROR_IS_FATAL ANY)")
  install(FILES ${file} DESTINATION ${CMAKE_INSTALL_DATADIR}/${folder})
endfunction()
install_generated(schema croupier/tournament.schema.json)
install_generated(bash bash-completion/completions/croupier)
install_generated(zsh zsh/vendor-completions/_croupier)
install_generated(man man/man1/croupier.1)

install(DIRECTORY tournaments/examples tutorials DESTINATION ${CMAKE_INSTALL_DATADIR}/croupier
        REGEX "/(build|results|__pycache__)$" EXCLUDE)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
# So that the manual's links to examples and tutorials hold there too.
file(RELATIVE_PATH to_data ${CMAKE_INSTALL_FULL_DOCDIR} ${CMAKE_INSTALL_FULL_DATADIR}/croupier)
file(CREATE_LINK ${to_data} ${PROJECT_BINARY_DIR}/link_to_data SYMBOLIC)
file(CREATE_LINK ${to_data}/tutorials ${PROJECT_BINARY_DIR}/link_to_tutorials SYMBOLIC)
install(FILES ${PROJECT_BINARY_DIR}/link_to_data DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME tournaments)
install(FILES ${PROJECT_BINARY_DIR}/link_to_tutorials DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME tutorials)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})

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
set(CPACK_DEBIAN_PACKAGE_DEPENDS "gnuplot-nox | gnuplot, libboost-filesystem-dev, libboost-iostreams-dev,\
 libfmt-dev, libyaml-cpp-dev, libutf8proc-dev, libhwy-dev")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "cmake, g++, fonts-dejavu-core, fonts-wqy-microhei, python3")
include(CPack)
