croupier_layer(web)
target_link_libraries(croupier_web PUBLIC croupier::api PRIVATE Boost::headers)
croupier_embed(croupier_web page_file ${CMAKE_CURRENT_SOURCE_DIR}/page *)
