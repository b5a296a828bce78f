// libFuzzer's entry point, for the reader that $READER names.
#include <cstdint>
#include <cstdlib>

#include "croupier/tests/fuzz/readers.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const croupier::fuzz::Reader kReader = [] {
    const char* name = std::getenv("READER");
    return croupier::fuzz::readers().at(name ? name : "");
  }();
  kReader({reinterpret_cast<const char*>(data), size});
  return 0;
}
