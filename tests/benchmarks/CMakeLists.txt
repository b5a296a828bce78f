add_executable(croupier_benchmarks main.cpp process.cpp workbench.cpp games.cpp scaling.cpp)
croupier_settings(croupier_benchmarks)
croupier_unite_by_folder(croupier_benchmarks)
croupier_optimize(croupier_benchmarks 0)
target_link_libraries(croupier_benchmarks PRIVATE croupier::cli fmt::fmt)
target_compile_definitions(croupier_benchmarks PRIVATE CROUPIER_PROGRAM="$<TARGET_FILE:croupier>"
                                                       CROUPIER_SOURCE="${PROJECT_SOURCE_DIR}")
add_dependencies(croupier_benchmarks croupier)
set_target_properties(croupier_benchmarks PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
