croupier_layer(agents)
target_link_libraries(croupier_agents PUBLIC croupier::games PRIVATE $<BUILD_INTERFACE:Boost::headers> Threads::Threads)
