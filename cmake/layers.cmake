# How a top folder becomes a target. Headers are included as "croupier/<folder>/...", here as when installed.
set(CROUPIER_INCLUDE_DIR ${PROJECT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${CROUPIER_INCLUDE_DIR}/croupier)
foreach(folder framework engine learning theory games agents tournaments plots api web cli python tests)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${CROUPIER_INCLUDE_DIR}/croupier/${folder} SYMBOLIC)
endforeach()

# With GCC 12, -O3 makes the games slower, UNO by a fifth.
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

set(CROUPIER_COMMON_HEADERS <algorithm> <cmath> <deque> <filesystem> <fstream> <functional> <future> <map> <numeric>
    <ranges> <set> <span> <fmt/format.h> <croupier/framework/registry.h>)

function(croupier_settings target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${CROUPIER_INCLUDE_DIR}>)
  target_compile_definitions(${target} PRIVATE BOOST_ASIO_NO_DEPRECATED)
  # Fused multiply-adds round differently, and results must not depend on the processor.
  target_compile_options(${target} PUBLIC -ffp-contract=off)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow -Wno-missing-field-initializers
                         -fno-semantic-interposition $<$<BOOL:${CROUPIER_WERROR}>:-Werror>)
  # GCC 12 sees overlapping copies in plain string concatenation (its bug 105329).
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
  # With a precompiled header, Clang warns of what GCC 12's own library uses inside its algorithms.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
  # Joining neighboring fields into one vector stalls on the narrow stores that came just before.
  target_compile_options(${target} PRIVATE -fno-tree-slp-vectorize)
  # The C library clears a game's state faster than the string instructions that GCC picks on x86.
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
    target_compile_options(${target} PRIVATE -mstringop-strategy=libcall)
  endif()
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
endfunction()

# Compiles the sources of each folder as one unit, or with the word WHOLE all of them. Parsing headers takes longer
# than the code itself, so this cuts the build to a third. Names that are local to a file must then differ.
function(croupier_unite target)
  if(NOT CROUPIER_UNITY)
    return()
  endif()
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    if(WHOLE IN_LIST ARGN)
      set(group whole)
    endif()
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()

# Makes croupier::<name> from the sources under the current folder. All layers share one precompiled header.
function(croupier_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/(main|mpi_wire)\\.cpp$")
  add_library(croupier_${name} STATIC ${sources})
  add_library(croupier::${name} ALIAS croupier_${name})
  set_target_properties(croupier_${name} PROPERTIES EXPORT_NAME ${name})
  croupier_settings(croupier_${name})
  croupier_unite(croupier_${name} ${ARGN})
  target_link_libraries(croupier_${name} PRIVATE fmt::fmt)
  if(CROUPIER_UNITY AND name STREQUAL framework)
    target_precompile_headers(croupier_framework PRIVATE ${CROUPIER_COMMON_HEADERS})
  elseif(CROUPIER_UNITY)
    target_precompile_headers(croupier_${name} REUSE_FROM croupier_framework)
  endif()
endfunction()
