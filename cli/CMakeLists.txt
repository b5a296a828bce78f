croupier_layer(cli)
croupier_optimize(croupier_cli 0)
target_link_libraries(croupier_cli PUBLIC croupier::api croupier::plots)

# A game's name stands for the example of that name.
file(GLOB examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tournaments/examples/*.yaml)
croupier_embed(croupier_cli example_file ${examples})

add_executable(croupier main.cpp)
add_executable(croupier::program ALIAS croupier)
croupier_settings(croupier)
croupier_optimize(croupier 0)
target_link_libraries(croupier PRIVATE croupier::cli CLI11::CLI11)
set_target_properties(croupier PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
