croupier_layer(framework)
target_include_directories(croupier_framework SYSTEM PRIVATE ${RANDOM123_INCLUDE_DIR} ${Boost_INCLUDE_DIRS})
target_link_libraries(croupier_framework PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> ${UTF8PROC_LIBRARY})
target_compile_definitions(croupier_framework PRIVATE CROUPIER_VERSION="${PROJECT_VERSION}")
