croupier_layer(agents WHOLE)
target_link_libraries(croupier_agents PUBLIC croupier::learning croupier::theory croupier::games PRIVATE $<BUILD_INTERFACE:Boost::headers> Threads::Threads)
