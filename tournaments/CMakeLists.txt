croupier_layer(tournaments)
target_link_libraries(croupier_tournaments
  PUBLIC croupier::framework
  PRIVATE $<BUILD_INTERFACE:Boost::headers> $<BUILD_INTERFACE:Eigen3::Eigen>
          Threads::Threads yaml-cpp::yaml-cpp ${UTF8PROC_LIBRARY} ${CMAKE_DL_LIBS})

croupier_optimize(croupier_tournaments 1 run/match_table.cpp run/scorer.cpp stats/histogram.cpp)
# Ratings must not depend on the processor's vector width or cache sizes.
target_compile_definitions(croupier_tournaments PRIVATE EIGEN_DONT_VECTORIZE EIGEN_NO_CPUID)
