croupier_layer(games)
target_link_libraries(croupier_games PUBLIC croupier::framework)

# The C library clears a game's state faster than the string instructions that GCC picks on x86.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  target_compile_options(croupier_games PRIVATE -mstringop-strategy=libcall)
endif()
