#include "croupier/api/catalog.h"
#include "croupier/cli/commands/commands.h"
#include "croupier/cli/terminal/output.h"
#include "croupier/cli/usage/usage.h"
#include "croupier/engine/support/json.h"
#include "croupier/framework/names.h"

namespace croupier::cli {

Exit generate(const GenerateArguments& arguments, Usage usage, Registry registry) {
  const std::string& what = usage.generated[find_name(arguments.what, "", usage.generated, "choice")];
  for (const std::string& plugin : arguments.plugins) add_plugin(plugin, registry);
  for (const GameType& game : registry.games()) usage.games.push_back(game.name);
  std::string text = what == "schema" ? to_json(tournament_schema(registry), true)
                     : what == "bash" ? bash_completion(usage)
                     : what == "zsh"  ? zsh_completion(usage)
                                      : man_page(usage);
  if (text.ends_with('\n')) text.pop_back();
  say(text);
  return Exit::kDone;
}

}  // namespace croupier::cli
