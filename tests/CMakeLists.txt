find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/(benchmarks|fixtures)/")
add_executable(croupier_tests ${sources})
croupier_settings(croupier_tests)
croupier_unite_by_folder(croupier_tests)
croupier_optimize(croupier_tests 0)
target_link_libraries(croupier_tests PRIVATE croupier::cli fmt::fmt GTest::gmock_main rapidcheck)
target_compile_definitions(croupier_tests PRIVATE CROUPIER_PROGRAM="$<TARGET_FILE:croupier>"
                                                  CROUPIER_SOURCE="${PROJECT_SOURCE_DIR}")
add_dependencies(croupier_tests croupier)

# Plugins with a fault each, from one source.
foreach(fault throws clashes outdated silent)
  croupier_add_plugin(${fault} fixtures/faulty_plugin.cpp)
  target_compile_definitions(${fault} PRIVATE FAULT_${fault})
  croupier_optimize(${fault} 0)
  add_dependencies(croupier_tests ${fault})
endforeach()
target_compile_definitions(croupier_tests PRIVATE CROUPIER_PLUGINS="${CMAKE_CURRENT_BINARY_DIR}")

include(GoogleTest)
gtest_discover_tests(croupier_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES
                     PROPERTIES TIMEOUT 600 ENVIRONMENT RC_PARAMS=seed=1)
