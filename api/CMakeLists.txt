croupier_layer(api)
croupier_optimize(croupier_api 0)
target_link_libraries(croupier_api PUBLIC croupier::agents croupier::tournaments)
