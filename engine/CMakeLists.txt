croupier_layer(engine WHOLE)
target_link_libraries(croupier_engine PUBLIC croupier::framework PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
