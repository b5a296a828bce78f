croupier_layer(cli)
croupier_optimize(croupier_cli 0)
target_link_libraries(croupier_cli PUBLIC croupier::api croupier::plots PRIVATE CLI11::CLI11 Boost::headers)

if(CROUPIER_MPI)
  set(MPI_CXX_SKIP_MPICXX ON)
  find_package(MPI REQUIRED COMPONENTS CXX)
  target_link_libraries(croupier_cli PRIVATE MPI::MPI_CXX)
  target_compile_definitions(croupier_cli PUBLIC CROUPIER_MPI)
endif()

# A game's name stands for the example of that name.
file(GLOB examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tournaments/examples/*.yaml)
croupier_embed(croupier_cli example_file ${examples})

file(GLOB page CONFIGURE_DEPENDS web/page/*)
croupier_embed(croupier_cli page_file ${page})

add_executable(croupier main.cpp ${CROUPIER_OPTIMIZED_OBJECTS})
add_executable(croupier::program ALIAS croupier)
croupier_settings(croupier)
target_link_libraries(croupier PRIVATE croupier::cli)
set_target_properties(croupier PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
