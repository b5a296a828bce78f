// Runs the built program as a user would, in a folder of its own.
#pragma once

#include <string>

#include "croupier/tests/support/folder.h"

namespace croupier::test {

constexpr bool kSanitized = CROUPIER_SANITIZED;

struct Finished {
  int status = 0;
  std::string out;
  std::string err;
};

class ProgramTest : public FolderTest {
 protected:
  // A shell command in the folder, where `croupier` is the program and $EXAMPLES holds the examples.
  Finished shell(const std::string& command) const;
};

}  // namespace croupier::test
