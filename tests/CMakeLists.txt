find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

if(CROUPIER_MPI)
  add_compile_definitions(CROUPIER_MPI)
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/(benchmarks|browser|fixtures)/|/main\\.cpp$")
add_executable(croupier_tests ${sources})
croupier_settings(croupier_tests)
croupier_unite(croupier_tests)
if(CROUPIER_UNITY)
  target_precompile_headers(croupier_tests PRIVATE ${CROUPIER_COMMON_HEADERS} <gmock/gmock.h>)
endif()
target_link_libraries(croupier_tests PRIVATE croupier::web fmt::fmt GTest::gmock_main rapidcheck ${HIGHWAY_LIBRARY})
target_compile_definitions(croupier_tests PRIVATE CROUPIER_PROGRAM="$<TARGET_FILE:croupier>"
                                                  CROUPIER_SOURCE="${PROJECT_SOURCE_DIR}")

string(REGEX MATCH -fsanitize sanitized "${CMAKE_CXX_FLAGS}")
target_compile_definitions(croupier_tests PRIVATE CROUPIER_SANITIZED=$<IF:$<BOOL:${sanitized}>,true,false>)

add_dependencies(croupier_tests croupier)

# Plugins with a fault each, from one source.
foreach(fault throws clashes outdated foreign silent)
  croupier_add_plugin(${fault} fixtures/faulty_plugin.cpp)
  target_compile_definitions(${fault} PRIVATE FAULT_${fault})
  add_dependencies(croupier_tests ${fault})
endforeach()
target_compile_definitions(croupier_tests PRIVATE CROUPIER_PLUGINS="${CMAKE_CURRENT_BINARY_DIR}")

# A game with no scene of its own, for the browser tests. Python's tests and benchmarks compare with it too.
croupier_add_plugin(kuhn ${PROJECT_SOURCE_DIR}/tutorials/kuhn_poker/kuhn.cpp)
add_dependencies(croupier_tests kuhn)

# The games whose solutions are published, for the solver's tests and benchmarks.
croupier_add_plugin(small_games fixtures/small_games.cpp)
add_dependencies(croupier_tests small_games)

if(CMAKE_CXX_FLAGS MATCHES fuzzer)
  add_executable(croupier_fuzzer fuzz/main.cpp fuzz/messages.cpp fuzz/readers.cpp fuzz/stored_runs.cpp fuzz/typed_input.cpp)
  croupier_settings(croupier_fuzzer)
  target_compile_definitions(croupier_fuzzer PRIVATE CROUPIER_SOURCE="${PROJECT_SOURCE_DIR}")
  target_link_libraries(croupier_fuzzer PRIVATE croupier::web fmt::fmt -fsanitize=fuzzer)
endif()

if(CROUPIER_BENCHMARKS)
  add_subdirectory(benchmarks)
endif()

include(GoogleTest)
gtest_discover_tests(croupier_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES
                     PROPERTIES TIMEOUT 600 ENVIRONMENT RC_PARAMS=seed=1)
