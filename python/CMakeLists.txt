# The compiled part of the Python package. pyproject.toml says how the package is put together.
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir OUTPUT_VARIABLE nanobind_ROOT
                OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
find_package(nanobind CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS native/*.cpp)
nanobind_add_module(_core NOMINSIZE NB_SUPPRESS_WARNINGS ${sources} ../cli/ranks/mpi_wire.cpp)
croupier_settings(_core)
croupier_unite(_core WHOLE)
target_link_libraries(_core PRIVATE croupier::cli fmt::fmt)
target_link_options(_core PRIVATE LINKER:--exclude-libs,ALL)
install(TARGETS _core LIBRARY DESTINATION croupier)
