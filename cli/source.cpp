#include "croupier/cli/source.h"

#include <algorithm>

#include "croupier/framework/error.h"

namespace croupier::cli {

TournamentFile open_tournament(const std::string& file) { return TournamentFile::read(file); }

std::vector<Override> overrides_of(const Source& source) {
  std::vector<Override> overrides;
  for (const std::string& setting : source.settings) {
    const std::size_t equals = setting.find('=');
    const std::string place = "--set " + setting;
    if (equals == std::string::npos)
      throw InputError(place, "write PATH=VALUE, as in --set rules.stacking=true");
    overrides.push_back({setting.substr(0, equals), setting.substr(equals + 1), place});
  }
  if (source.games) overrides.push_back({"games", *source.games, "--games"});
  if (source.seed) overrides.push_back({"seed", *source.seed, "--seed"});
  return overrides;
}

Spec load(const Source& source, Registry& registry) {
  return read_spec(open_tournament(source.file), overrides_of(source), registry);
}

std::string shell_word(const std::string& text) {
  const bool safe = !text.empty() && std::ranges::all_of(text, [](unsigned char c) {
    return std::isalnum(c) != 0 || c >= 0x80 ||
           std::string_view("_-./=,:+").find(static_cast<char>(c)) != std::string_view::npos;
  });
  if (safe) return text;
  std::string quoted = "'";
  for (const char c : text) quoted += c == '\'' ? std::string("'\\''") : std::string(1, c);
  return quoted + "'";
}

}  // namespace croupier::cli
