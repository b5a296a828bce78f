// Includes point one way: from a folder to those that it builds on.
#include <algorithm>
#include <filesystem>
#include <fstream>
#include <map>
#include <set>

#include <gtest/gtest.h>

namespace croupier::test {
namespace {

namespace fs = std::filesystem;

// Each folder may also use whatever those may use. A subfolder that is not named counts as its parent.
const std::map<std::string, std::vector<std::string>> kBuildsOn{
    {"framework", {}},
    {"games", {"framework"}},
    {"agents/external", {"framework"}},
    {"agents/generic", {"framework"}},
    {"agents", {"games", "agents/external", "agents/generic"}},
    {"tournaments/support", {"framework"}},
    {"tournaments/spec", {"tournaments/support"}},
    {"tournaments/results", {"tournaments/support"}},
    {"tournaments/stats", {"tournaments/spec", "tournaments/results"}},
    {"tournaments/run", {"tournaments/stats"}},
    {"tournaments/tune", {"tournaments/run"}},
    {"plots/draw", {"tournaments/results"}},
    {"plots/page", {"plots/draw"}},
    {"plots/sections", {"plots/page"}},
    {"plots", {"plots/sections"}},
    {"api", {"agents", "tournaments/run"}},
    {"cli/terminal", {"tournaments/results"}},
    {"cli/usage", {"framework"}},
    {"cli/ranks", {"cli/terminal", "tournaments/run", "agents/external"}},
    {"cli/web", {"cli/terminal", "tournaments/run"}},
    {"cli/commands", {"cli/ranks", "cli/usage", "cli/web", "plots", "tournaments/tune"}},
    {"cli", {"cli/commands", "api"}}};

std::string layer_of(fs::path file) {
  while (!file.empty() && !kBuildsOn.contains(file)) file = file.parent_path();
  return file;
}

bool may_use(const std::string& layer, const std::string& other) {
  return layer == other || std::ranges::any_of(kBuildsOn.at(layer), [&](const std::string& below) {
           return may_use(below, other);
         });
}

TEST(Architecture, IncludesPointOneWay) {
  const std::string start = "#include \"croupier/";
  std::set<std::string> layers_seen;
  for (const char* top : {"framework", "games", "agents", "tournaments", "plots", "api", "cli"}) {
    for (const auto& entry : fs::recursive_directory_iterator(fs::path(CROUPIER_SOURCE) / top)) {
      if (entry.path().extension() != ".h" && entry.path().extension() != ".cpp") continue;
      const fs::path file = entry.path().lexically_relative(CROUPIER_SOURCE);
      const std::string layer = *layers_seen.insert(layer_of(file)).first;
      ASSERT_NE(layer, "") << file << " is in a folder that this test does not know";
      std::ifstream text(entry.path());
      for (std::string line; std::getline(text, line);) {
        if (!line.starts_with("#include \"") && !line.starts_with("#include <croupier/")) continue;
        EXPECT_TRUE(line.starts_with(start) && may_use(layer, layer_of(line.substr(start.size()))))
            << file << ": " << line;
      }
    }
  }
  EXPECT_EQ(layers_seen.size(), kBuildsOn.size());
}

}  // namespace
}  // namespace croupier::test
