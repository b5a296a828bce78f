# A script that writes OUTPUT, a source file which holds a hash of the files in HEADERS.
foreach(header IN LISTS HEADERS)
  file(SHA256 ${header} hash)
  string(SHA256 all "${all}${hash}")
endforeach()
file(WRITE ${OUTPUT} "#include \"croupier/framework/version.h\"
std::string_view croupier::detail::headers_hash() { return \"${all}\"; }
")
