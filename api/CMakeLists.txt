croupier_layer(api WHOLE)
target_link_libraries(croupier_api PUBLIC croupier::agents croupier::plots)

# A game's name stands for the example of that name.
croupier_embed(croupier_api example_file ${PROJECT_SOURCE_DIR}/tournaments/examples *.yaml)
