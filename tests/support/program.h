// Runs the built program as a user would, in a folder of its own.
#pragma once

#include <filesystem>
#include <string>

#include <gtest/gtest.h>

namespace croupier::test {

struct Finished {
  int status = 0;
  std::string out;
  std::string err;
};

class ProgramTest : public testing::Test {
 protected:
  ProgramTest();
  ~ProgramTest() override;

  // A shell command in the folder, where `croupier` is the program and $EXAMPLES holds the examples.
  Finished shell(const std::string& command) const;

  void write(const std::string& name, const std::string& content) const;
  std::string read(const std::string& name) const;
  bool exists(const std::string& name) const { return std::filesystem::exists(folder_ / name); }
  const std::filesystem::path& folder() const { return folder_; }

 private:
  std::filesystem::path folder_;
};

}  // namespace croupier::test
