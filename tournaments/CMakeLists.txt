croupier_layer(tournaments)
target_include_directories(croupier_tournaments SYSTEM PRIVATE ${MSGPACK_INCLUDE_DIR})
target_link_libraries(croupier_tournaments
  PUBLIC croupier::engine
  PRIVATE $<BUILD_INTERFACE:Boost::headers> $<BUILD_INTERFACE:Eigen3::Eigen>
          $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>
          Threads::Threads yaml-cpp::yaml-cpp ${UTF8PROC_LIBRARY} ${CMAKE_DL_LIBS})

# Ratings must not depend on the processor's vector width or cache sizes.
target_compile_definitions(croupier_tournaments PRIVATE EIGEN_DONT_VECTORIZE EIGEN_NO_CPUID)
