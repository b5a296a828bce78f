// A test with an empty folder of its own.
#pragma once

#include <filesystem>
#include <set>
#include <string>

#include <gtest/gtest.h>

#include "croupier/engine/support/files.h"

namespace croupier::test {

class FolderTest : public testing::Test {
 protected:
  const std::filesystem::path& folder() const { return scratch_.path(); }
  bool exists(const std::string& name) const { return std::filesystem::exists(folder() / name); }
  std::string read(const std::string& name) const { return read_file(folder() / name, std::size_t{1} << 30); }

  void write(const std::string& name, const std::string& content) const {
    std::filesystem::create_directories((folder() / name).parent_path());
    write_file(folder() / name, content);
  }

  std::set<std::string> files_in(const std::string& name) const {
    std::set<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(folder() / name))
      names.insert(entry.path().filename());
    return names;
  }

 private:
  // With a quote and a space, which whatever is given the path must take as text.
  ScratchFolder scratch_{std::filesystem::temp_directory_path() / "croupier's test-"};
};

}  // namespace croupier::test
