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
    {"engine/support", {"framework"}},
    {"engine", {"engine/support"}},
    {"agents/external", {"engine"}},
    {"learning", {"engine"}},
    {"theory", {"engine"}},
    {"agents/generic", {"learning", "theory"}},
    {"agents", {"games", "agents/external", "agents/generic"}},
    {"tournaments/spec", {"engine"}},
    {"tournaments/results", {"engine"}},
    {"tournaments", {"tournaments/results"}},
    {"tournaments/stats", {"tournaments/spec", "tournaments"}},
    {"tournaments/play", {"tournaments/stats"}},
    {"tournaments/bots", {"tournaments/play"}},
    {"tournaments/store", {"tournaments/play"}},
    {"tournaments/run", {"tournaments/bots", "tournaments/store"}},
    {"tournaments/tune", {"tournaments/run"}},
    {"plots/draw", {"tournaments/results"}},
    {"plots/page", {"plots/draw"}},
    {"plots/sections", {"plots/page"}},
    {"plots", {"plots/sections"}},
    {"api", {"agents", "plots", "tournaments/tune"}},
    {"web", {"api"}},
    {"cli/terminal", {"api"}},
    {"cli/usage", {"engine"}},
    {"cli/ranks", {"api"}},
    {"cli/commands", {"cli/ranks", "cli/terminal", "cli/usage", "web"}},
    {"cli", {"cli/commands"}},
    {"python", {"cli"}}};

// The headers of this project that a top folder's files include, as pairs of file and header.
std::vector<std::pair<fs::path, fs::path>> includes_in(const char* top) {
  const std::string start = "#include \"croupier/";
  std::vector<std::pair<fs::path, fs::path>> includes;
  for (const auto& entry : fs::recursive_directory_iterator(fs::path(CROUPIER_SOURCE) / top)) {
    if (entry.path().extension() != ".h" && entry.path().extension() != ".cpp") continue;
    const fs::path file = entry.path().lexically_relative(CROUPIER_SOURCE);
    std::ifstream text(entry.path());
    for (std::string line; std::getline(text, line);) {
      if (!line.starts_with("#include \"") && !line.starts_with("#include <croupier/")) continue;
      EXPECT_TRUE(line.starts_with(start)) << file << ": " << line;
      includes.emplace_back(file, line.substr(start.size(), line.rfind('"') - start.size()));
    }
  }
  return includes;
}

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
  std::set<std::string> layers_seen;
  for (const char* top : {"framework", "engine", "learning", "theory", "games", "agents", "tournaments",
                          "plots", "api", "web", "cli", "python"}) {
    for (const auto& [file, header] : includes_in(top)) {
      const std::string layer = *layers_seen.insert(layer_of(file)).first;
      ASSERT_NE(layer, "") << file << " is in a folder that this test does not know";
      EXPECT_TRUE(may_use(layer, layer_of(header))) << file << " includes " << header;
    }
  }
  EXPECT_EQ(layers_seen.size(), kBuildsOn.size());
}

TEST(Architecture, FrontEndsIncludeOnlyTheApiAndPublicHeadersOfTheEngine) {
  const std::set<fs::path> allowed{"api", "engine", "framework", "cli", "web", "python"};
  for (const char* top : {"cli", "web", "python"}) {
    for (const auto& [file, header] : includes_in(top)) {
      const bool internal = std::find(header.begin(), header.end(), "detail") != header.end();
      EXPECT_TRUE(allowed.contains(*header.begin()) && !internal) << file << " includes " << header;
    }
  }
}

}  // namespace
}  // namespace croupier::test
