# croupier_embed(<target> <function> <folder> <pattern>)
# Builds the matching text files under a folder into the program. The function is declared as
# `std::string_view croupier::<function>(std::string_view name)`. It takes a path within the folder, and returns
# that file's content, or nothing.
function(croupier_embed target function folder pattern)
  file(GLOB_RECURSE paths CONFIGURE_DEPENDS ${folder}/${pattern})
  set(code "#include <string_view>\nnamespace croupier {\nstd::string_view ${function}(std::string_view name) {\n")
  foreach(path IN LISTS paths)
    file(RELATIVE_PATH name ${folder} ${path})
    file(READ ${path} content)
    string(APPEND code "  if (name == \"${name}\") return R\"embedded(${content})embedded\";\n")
  endforeach()
  string(APPEND code "  return {};\n}\n}\n")
  set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded/${function}.cpp)
  file(WRITE ${source}.new "${code}")
  file(COPY_FILE ${source}.new ${source} ONLY_IF_DIFFERENT)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${paths})
  target_sources(${target} PRIVATE ${source})
endfunction()
