croupier_layer(plots)
croupier_optimize(croupier_plots 0)
target_include_directories(croupier_plots SYSTEM PRIVATE ${GNUPLOT_IOSTREAM_INCLUDE_DIR})
target_link_libraries(croupier_plots PUBLIC croupier::tournaments PRIVATE Boost::iostreams)
