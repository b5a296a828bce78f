#include "croupier/tournaments/results/chart_files.h"

#include <fmt/format.h>

#include "croupier/engine/support/files.h"
#include "croupier/engine/support/json.h"

namespace croupier {

std::vector<std::string> chart_extensions(std::string_view kind) {
  if (kind == kOwnChart) return {".gp", ".svg", ".png", ".pdf"};
  return {".gp", ".svg", ".png"};
}

std::string chart_mark(std::string_view kind, const std::string& name) {
  return fmt::format("# croupier {} {}\n", kind, to_json(name));
}

bool is_our_chart(const std::filesystem::path& folder, std::string_view kind, const std::string& name) {
  return file_starts_with(folder / (name + ".gp"), chart_mark(kind, name));
}

std::vector<std::string> our_charts(const std::filesystem::path& folder, std::string_view kind) {
  std::vector<std::string> names;
  if (!std::filesystem::is_directory(std::filesystem::symlink_status(folder))) return names;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    const std::string name = entry.path().stem();
    if (entry.path().extension() == ".gp" && is_our_chart(folder, kind, name)) names.push_back(name);
  }
  return names;
}

}  // namespace croupier
