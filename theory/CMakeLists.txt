croupier_layer(theory WHOLE)
target_link_libraries(croupier_theory PUBLIC croupier::engine)
