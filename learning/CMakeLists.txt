croupier_layer(learning WHOLE)
target_link_libraries(croupier_learning PUBLIC croupier::engine PRIVATE $<BUILD_INTERFACE:Boost::headers> Threads::Threads ${HIGHWAY_LIBRARY})

# Highway compiles this file once for each instruction set.
set_source_files_properties(kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
