croupier_layer(framework WHOLE)
target_include_directories(croupier_framework SYSTEM PRIVATE ${RANDOM123_INCLUDE_DIR} ${Boost_INCLUDE_DIRS})
target_link_libraries(croupier_framework PRIVATE ${UTF8PROC_LIBRARY})
set_source_files_properties(version.cpp PROPERTIES COMPILE_DEFINITIONS CROUPIER_VERSION="${PROJECT_VERSION}")

# A plugin shares the layout of these headers' types with the program, so both carry a hash of them.
file(GLOB headers CONFIGURE_DEPENDS *.h detail/*.h ../games/*/*.h)
set(hashed ${CMAKE_CURRENT_BINARY_DIR}/embedded/headers_hash.cpp)
add_custom_command(OUTPUT ${hashed} DEPENDS ${headers} VERBATIM
  COMMAND ${CMAKE_COMMAND} "-DHEADERS=${headers}" -DOUTPUT=${hashed} -P ${PROJECT_SOURCE_DIR}/cmake/hash_headers.cmake)
target_sources(croupier_framework PRIVATE ${hashed})
