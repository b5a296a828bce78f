cmake_minimum_required(VERSION 3.25)
project(croupier VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Discrete-event simulation and tournaments for card games")

option(CROUPIER_TESTS "Build the tests" OFF)
option(CROUPIER_BENCHMARKS "Build the benchmarks" OFF)
option(CROUPIER_WERROR "Treat compiler warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
elseif(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)  # For croupier's own folders, within someone else's project.
endif()
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

include(cmake/dependencies.cmake)
include(cmake/embed.cmake)
include(cmake/layers.cmake)
include(cmake/plugin.cmake)

add_subdirectory(framework)
add_subdirectory(games)
add_subdirectory(agents)
add_subdirectory(tournaments)
add_subdirectory(plots)
add_subdirectory(api)
add_subdirectory(cli)

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/install.cmake)
endif()

if(CROUPIER_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(CROUPIER_BENCHMARKS)
  add_subdirectory(tests/benchmarks)
endif()
