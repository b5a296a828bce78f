#include "croupier/api/detail/stored_run.h"

#include <set>

#include <fmt/format.h>

#include "croupier/api/detail/preparation.h"
#include "croupier/engine/support/fields.h"
#include "croupier/engine/support/json.h"
#include "croupier/framework/error.h"
#include "croupier/framework/names.h"
#include "croupier/framework/text.h"
#include "croupier/tournaments/play/signature.h"
#include "croupier/tournaments/results/run_files.h"

namespace croupier::detail {
namespace {

// Lists the plugins and the commands that a tournament names, without loading it.
void list_code(const std::string& key, const Value& value, std::set<std::string>& code) {
  if (fold_name(key) == "plugins") {
    for (const Value& plugin : one_or_list(value)) code.insert("the plugin " + plugin.show());
  } else if (fold_name(key).ends_with("command")) {
    code.insert("the command " + value.show());
  } else if (value.is_map()) {
    for (const Field& field : value.map()) list_code(field.name, field.value, code);
  } else if (value.is_list()) {
    for (const Value& item : value.list()) list_code("", item, code);
  }
}

}  // namespace

StoredRun::StoredRun(std::filesystem::path folder, Results results, Registry registry, Trust trust,
                     bool needs_agents)
    : folder_(std::move(folder)), results_(std::move(results)), needs_agents_(needs_agents) {
  const bool failed = results_.variants.empty();
  file_ = {failed ? TournamentFile::read(folder_ / files::kTournament).document : results_.tournament, "",
           read_facts(folder_).source_folder};
  trusted_ = trust == Trust::kAnyFolder ||
             is_own(file_.folder, failed ? read_stored_tournament(folder_) : to_json(file_.document));
  TournamentFile file = file_;
  if (!trusted_ && !one_or_list(field_or_null(file.document, "plugins")).empty()) {
    if (needs_agents || !registry.has_game(results_.game)) throw refusal_of_code();
    file.document.set("plugins", Value::List{});
  }
  if (!needs_agents) do_without_agents(file, registry);
  loaded_ = std::make_shared<Loaded>(file, std::move(registry));
  load_prepared(loaded_->spec, folder_, results_);
  if (!failed && results_.variants.size() != spec().variants.size()) {
    throw InputError(folder_.string(),
                     "these results are damaged: their variants are not those of their tournament");
  }
}

void StoredRun::check_trust(const Evidence& evidence) const {
  if (!trusted_ && evidence.asks_bots()) throw refusal_of_code();
}

void StoredRun::check_same_play(int variant, Evidence& evidence) const {
  if (trusted_) evidence.find_edits();
  if (results_.variants.empty() || !needs_agents_) return;
  if (results_.signature == behavior_signature(spec()) &&
      plays_as_stored(spec(), variant, results_.variants[variant]))
    return;
  std::string cause =
      "this program plays this tournament differently from the one that wrote these results (croupier " +
      results_.version + ")";
  if (!results_.unrepeatable.empty())
    cause = join(results_.unrepeatable, ", ") + " cannot play a deal the same way twice";
  if (!evidence.edits().empty()) cause = in_words(evidence.edits()) + " changed after the run";
  if (!results_.mixed.empty()) cause = "these results mix different versions of " + in_words(results_.mixed);
  throw InputError(folder_.string(),
                   cause +
                       ", so the game ids name other games; replay them with the code that played "
                       "them, or run the tournament again");
}

InputError StoredRun::refusal_of_code() const {
  std::set<std::string> code;
  list_code("", file_.document, code);
  return {folder_.string(),
          printable(fmt::format(
              "these results are not from a run of yours, and playing them again would run this "
              "code, from {}:\n  {}\nRead it and the folder's results.json first, and then add --trust",
              file_.folder.string(), join({code.begin(), code.end()}, "\n  ")))};
}

}  // namespace croupier::detail
