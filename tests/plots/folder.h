// A fixture with an empty folder to draw in.
#pragma once

#include <cstdlib>
#include <filesystem>
#include <set>
#include <string>

#include <gtest/gtest.h>

#include "croupier/tournaments/results/files.h"

namespace croupier::samples {

class Folder : public testing::Test {
 protected:
  void SetUp() override {
    std::string pattern = testing::TempDir() + "croupier's plots-XXXXXX";
    ASSERT_NE(mkdtemp(pattern.data()), nullptr);
    folder = pattern;
  }
  void TearDown() override { std::filesystem::remove_all(folder); }

  std::string read(const std::string& name) const { return read_file(folder / name, 1 << 26); }

  void write(const std::string& name, const std::string& content) const {
    std::filesystem::create_directories((folder / name).parent_path());
    write_file(folder / name, content);
  }

  bool has(const std::string& name) const { return std::filesystem::exists(folder / name); }

  std::set<std::string> files_in(const std::string& name) const {
    std::set<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(folder / name)) {
      names.insert(entry.path().filename());
    }
    return names;
  }

  std::filesystem::path folder;
};

}  // namespace croupier::samples
