croupier_layer(framework)
target_include_directories(croupier_framework SYSTEM PRIVATE ${RANDOM123_INCLUDE_DIR} ${Boost_INCLUDE_DIRS})
target_compile_definitions(croupier_framework PRIVATE CROUPIER_VERSION="${PROJECT_VERSION}")
croupier_optimize(croupier_framework 1 random.cpp)
