file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(croupier_benchmarks ${sources})
croupier_settings(croupier_benchmarks)
croupier_unite(croupier_benchmarks)

find_path(NS3_INCLUDE_DIR ns3/simulator.h REQUIRED)
find_library(NS3_CORE_LIBRARY ns3-core REQUIRED)
target_include_directories(croupier_benchmarks SYSTEM PRIVATE ${NS3_INCLUDE_DIR})
target_link_libraries(croupier_benchmarks PRIVATE ${NS3_CORE_LIBRARY})
target_link_libraries(croupier_benchmarks PRIVATE croupier::cli fmt::fmt)
target_compile_definitions(croupier_benchmarks PRIVATE CROUPIER_PROGRAM="$<TARGET_FILE:croupier>"
                                                       CROUPIER_SOURCE="${PROJECT_SOURCE_DIR}"
                                                       KUHN_PLUGIN="$<TARGET_FILE:kuhn>"
                                                       SMALL_GAMES="$<TARGET_FILE:small_games>")
add_dependencies(croupier_benchmarks croupier kuhn small_games)
set_target_properties(croupier_benchmarks PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
