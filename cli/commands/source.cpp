#include "croupier/cli/commands/commands.h"
#include "croupier/framework/error.h"

namespace croupier::cli {

Source SourceArguments::read() const {
  Source source = Source::file_or_game(file);
  for (const std::string& setting : settings) {
    const std::size_t equals = setting.find('=');
    const std::string place = "--set " + setting;
    if (equals == std::string::npos)
      throw InputError(place, "write PATH=VALUE, as in --set rules.stacking=true");
    source.set(setting.substr(0, equals), setting.substr(equals + 1), place);
  }
  if (games) source.set("games", *games, "--games");
  if (seed) source.set("seed", *seed, "--seed");
  return source;
}

}  // namespace croupier::cli
