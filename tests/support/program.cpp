#include "croupier/tests/support/program.h"

#include <cstdlib>

#include <fmt/core.h>
#include <sys/wait.h>

#include "croupier/cli/source.h"
#include "croupier/tournaments/results/files.h"

namespace croupier::test {

ProgramTest::ProgramTest() {
  std::string pattern = std::filesystem::temp_directory_path() / "croupier-test-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make " + pattern);
  folder_ = pattern;
}

ProgramTest::~ProgramTest() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

Finished ProgramTest::shell(const std::string& command) const {
  const std::string script = fmt::format(
      "cd {} && PATH={}:$PATH EXAMPLES={} && {{ {}\n}} >.out 2>.err </dev/null", cli::shell_word(folder_),
      cli::shell_word(std::filesystem::path(CROUPIER_PROGRAM).parent_path()),
      cli::shell_word(CROUPIER_SOURCE "/tournaments/examples"), command);
  const int status = std::system(("bash -c " + cli::shell_word(script)).c_str());
  return {WEXITSTATUS(status), read(".out"), read(".err")};
}

void ProgramTest::write(const std::string& name, const std::string& content) const {
  std::filesystem::create_directories((folder_ / name).parent_path());
  write_file(folder_ / name, content);
}

std::string ProgramTest::read(const std::string& name) const {
  return read_file(folder_ / name, std::size_t{1} << 30);
}

}  // namespace croupier::test
