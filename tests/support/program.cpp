#include "croupier/tests/support/program.h"

#include <cstdlib>

#include <fmt/format.h>
#include <sys/wait.h>

#include "croupier/framework/text.h"

namespace croupier::test {

Finished ProgramTest::shell(const std::string& command) const {
  const std::string script = fmt::format(
      "cd {} && export XDG_STATE_HOME=$PWD/.state && PATH={}:$PATH EXAMPLES={} && {{ {}\n}} >.out 2>.err "
      "</dev/null",
      shell_word(folder()), shell_word(std::filesystem::path(CROUPIER_PROGRAM).parent_path()),
      shell_word(CROUPIER_SOURCE "/tournaments/examples"), command);
  const int status = std::system(("bash -c " + shell_word(script)).c_str());
  return {WEXITSTATUS(status), read(".out"), read(".err")};
}

}  // namespace croupier::test
