croupier_layer(cli WHOLE)
target_link_libraries(croupier_cli PUBLIC croupier::api croupier::web PRIVATE CLI11::CLI11)

# The Python package shares the libraries, and has no MPI, so that part is compiled into the program.
add_executable(croupier main.cpp ranks/mpi_wire.cpp)
add_executable(croupier::program ALIAS croupier)
croupier_settings(croupier)
croupier_unite(croupier WHOLE)
target_link_libraries(croupier PRIVATE croupier::cli)
set_target_properties(croupier PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(CROUPIER_MPI)
  set(MPI_CXX_SKIP_MPICXX ON)
  find_package(MPI REQUIRED COMPONENTS CXX)
  target_link_libraries(croupier PRIVATE MPI::MPI_CXX)
  target_compile_definitions(croupier PRIVATE CROUPIER_MPI)
endif()
