#include "croupier/tournaments/store/imports.h"

#include <algorithm>
#include <array>
#include <fstream>
#include <vector>

#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/split.hpp>

#include "croupier/engine/support/files.h"

namespace croupier {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostFilesOfAProgram = 2000;
constexpr std::uintmax_t kMostSourceBytes = 4 << 20;

constexpr std::array kSourceExtensions{".py", ".js", ".mjs", ".cjs", ".ts", ".rb",   ".pl", ".pm",
                                       ".sh", ".R",  ".lua", ".jl",  ".go", ".java", ".php"};
constexpr std::array kBinaryExtensions{".so", ".class", ".jar", ".wasm", ".dll"};

bool is_among(const auto& words, const std::string& word) { return std::ranges::count(words, word) > 0; }

bool is_plain_file(const fs::path& path) {
  std::error_code ignored;  // Any text may be tried as a path.
  return fs::is_regular_file(path, ignored);
}

// The words of a line such as `from deck import cards`, or none if the line imports nothing.
std::vector<std::string> imported_words(const std::string& line) {
  std::vector<std::string> words;
  boost::split(words, line, !(boost::is_alnum() || boost::is_any_of("_-")));
  std::erase(words, "");
  const bool imports =
      line.find("import") != std::string::npos || line.find("require") != std::string::npos ||
      (!words.empty() && is_among(std::array{"include", "source", "use", "using"}, words.front()));
  return imports ? words : std::vector<std::string>{};
}

// A module is a file with that extension, or a folder of such files.
void add_module(const fs::path& stem, const std::string& extension, const fs::path& home,
                std::set<fs::path>& found) {
  add_with_imports(stem.string() + extension, home, found);
  std::error_code unreadable;
  for (fs::recursive_directory_iterator entry(stem, unreadable), end;
       entry != end && found.size() < kMostFilesOfAProgram; entry.increment(unreadable)) {
    if (entry->path().extension() == extension) add_with_imports(entry->path(), home, found);
  }
}

void add_named_in_line(const std::string& line, const fs::path& file, const fs::path& home,
                       std::set<fs::path>& found) {
  std::vector<std::string> pieces;
  boost::split(pieces, line, boost::is_any_of("\"'"));
  for (const fs::path& folder : std::set{file.parent_path(), home}) {
    for (const std::string& word : imported_words(line))
      add_module(folder / word, file.extension(), home, found);
    for (std::size_t quoted = 1; quoted + 1 < pieces.size(); quoted += 2) {
      // A YAML file is most likely the tournament, which may gain games and agents.
      const fs::path named = folder / pieces[quoted];
      if (named.extension() != ".yaml" && named.extension() != ".yml") add_with_imports(named, home, found);
    }
  }
}

}  // namespace

bool is_code(const fs::path& file) {
  std::error_code ignored;
  const bool is_program = !file.has_extension() &&
                          (fs::status(file, ignored).permissions() & fs::perms::owner_exec) != fs::perms{};
  return is_program || file_starts_with(file, "\177ELF") || is_among(kSourceExtensions, file.extension()) ||
         is_among(kBinaryExtensions, file.extension());
}

void add_with_imports(const fs::path& file, const fs::path& home, std::set<fs::path>& found) {
  if (!is_plain_file(file) || found.size() >= kMostFilesOfAProgram) return;
  if (!found.insert(file.lexically_normal()).second) return;
  if (!is_code(file) || fs::file_size(file) > kMostSourceBytes) return;
  std::ifstream source(file);
  for (std::string line; std::getline(source, line) && line.find('\0') == std::string::npos;)
    add_named_in_line(line, file, home, found);
}

void add_named_by_command(const std::string& word, const fs::path& home, std::set<fs::path>& found) {
  if (is_plain_file(home / word)) return add_with_imports(home / word, home, found);
  const std::string top = word.substr(0, word.find('.'));
  if (top.empty() || top.find('/') != std::string::npos) return;
  for (const char* extension : {".py", ".class"}) add_module(home / top, extension, home, found);
}

}  // namespace croupier
