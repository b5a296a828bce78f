croupier_layer(cli)
croupier_optimize(croupier_cli 0)
target_link_libraries(croupier_cli PUBLIC croupier::agents croupier::plots)

add_executable(croupier main.cpp)
croupier_settings(croupier)
croupier_optimize(croupier 0)
target_link_libraries(croupier PRIVATE croupier::cli CLI11::CLI11)
set_target_properties(croupier PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
