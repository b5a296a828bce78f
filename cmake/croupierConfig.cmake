# find_package(croupier) gives croupier_add_plugin(), and the targets croupier::framework (the scheduler and the
# contracts), croupier::api (running tournaments) and croupier::program.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
find_dependency(Boost CONFIG COMPONENTS filesystem iostreams)
find_dependency(fmt)
find_dependency(yaml-cpp)
include(${CMAKE_CURRENT_LIST_DIR}/croupierTargets.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/plugin.cmake)
