croupier_layer(plots WHOLE)
target_include_directories(croupier_plots SYSTEM PRIVATE ${GNUPLOT_IOSTREAM_INCLUDE_DIR})
target_link_libraries(croupier_plots PUBLIC croupier::tournaments PRIVATE Boost::iostreams Boost::filesystem)
