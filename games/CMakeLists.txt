croupier_layer(games)
target_link_libraries(croupier_games PUBLIC croupier::framework)
