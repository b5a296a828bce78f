# croupier_add_plugin(<name> <source>...) builds lib<name>.so, for the `plugins` key of a tournament file.
function(croupier_add_plugin name)
  add_library(${name} MODULE ${ARGN})
  target_link_libraries(${name} PRIVATE croupier::games)
  target_link_options(${name} PRIVATE LINKER:--exclude-libs,ALL)
  if(NOT CMAKE_CXX_FLAGS MATCHES -fsanitize)  # Clang leaves a sanitizer's library to the program.
    target_link_options(${name} PRIVATE LINKER:--no-undefined)
  endif()
  set_target_properties(${name} PROPERTIES CXX_VISIBILITY_PRESET hidden)
  # With no build type CMake does not optimize, and a game would run twenty times slower.
  target_compile_options(${name} PRIVATE $<$<CONFIG:>:-O2>)
endfunction()
