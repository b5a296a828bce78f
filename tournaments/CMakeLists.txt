croupier_layer(tournaments)
target_link_libraries(croupier_tournaments
  PUBLIC croupier::framework
  PRIVATE Boost::headers Eigen3::Eigen Threads::Threads yaml-cpp::yaml-cpp nlohmann_json::nlohmann_json ${UTF8PROC_LIBRARY})

croupier_optimize(croupier_tournaments 1 run/match_table.cpp run/scorer.cpp stats/histogram.cpp)
# Ratings must not depend on the processor's vector width or cache sizes.
target_compile_definitions(croupier_tournaments PRIVATE EIGEN_DONT_VECTORIZE EIGEN_NO_CPUID)
