#include "croupier/tournaments/run/processes.h"

#include <algorithm>
#include <future>

#include "croupier/tournaments/run/cores.h"
#include "croupier/tournaments/store/code.h"
#include "croupier/tournaments/store/packing.h"

namespace croupier {
namespace {

// With two, it is unlikely that a small set has the same order in every process.
constexpr int kWorkersThatProbe = 2;

}  // namespace

Processes::Processes(const Spec& spec, const RunOptions& options) : notify_(options.on_notice) {
  const int threads = static_cast<int>(std::min<std::int64_t>(thread_count(options.threads), spec.games()));
  std::vector<const Script*> plugins;
  std::vector<const Script*> all;
  for (const auto& [owner, script] : spec.scripts()) {
    all.push_back(script);
    if (script->is_plugin()) plugins.push_back(script);
  }
  const Script* game = spec.game->script.get();
  if (options.threads > 1 && all != plugins) {
    playing_ = true;
    start(spec, threads, all);
  }
  if (!pool_ && threads > 1 && !plugins.empty() && (game == nullptr || game->is_plugin())) {
    playing_ = true;
    start(spec, threads, plugins);
  }
  if (!pool_ && game != nullptr && game->uses_sets()) start(spec, kWorkersThatProbe, {game});
}

void Processes::start(const Spec& spec, int count, const std::vector<const Script*>& sent) {
  try {
    pool_ = sent.front()->start_workers(count, pack_for_helpers(spec), sent);
    known_ = sent;
    workers_ = count;
  } catch (const Stopped&) {
    throw;
  } catch (const std::runtime_error& error) {
    give_up(error.what());
  }
}

bool Processes::know(const Script& script) const { return std::ranges::count(known_, &script) > 0; }

Venue Processes::venue_of(const Spec& spec, const Batch& batch) const {
  const Variant& variant = spec.variants[batch.variant];
  const Members members = variant.members_in(variant.matches[batch.match]);
  const bool has_bot = !bots_among(members).empty();
  std::vector<const Script*> scripts;
  for (const Member* member : members) {
    if (member->type->script) scripts.push_back(member->type->script.get());
  }
  // Bots belong to this process, which keeps their logs and counts their faults. They can think side by side
  // in a plugin's game, whose tables `Repeats` has shown to share nothing.
  const Script* game = spec.game->script.get();
  if (scripts.empty() && (game == nullptr || (has_bot && playing_ && game->is_plugin())))
    return Venue::kAnyThread;
  if (game != nullptr) scripts.push_back(game);
  const bool can_go = std::ranges::all_of(scripts, [this](const Script* script) { return know(*script); });
  return playing_ && can_go && !has_bot ? Venue::kWorkerProcess : Venue::kCallersThread;
}

BatchTally Processes::play(const Spec& spec, const Batch& batch, const StopFlag& halted) const {
  return unpack<BatchTally>(pool_->call(pack(Texts{kPlay, spec.trial, pack(batch)}), &halted));
}

std::vector<std::string> Processes::probe(std::size_t subject, const StopFlag* stop) {
  const auto ask = [&] { return pool_->call(pack(Texts{kProbe, std::to_string(subject)}), stop); };
  try {
    std::vector<std::future<std::string>> asked(workers_);
    std::ranges::generate(asked, [&] { return std::async(std::launch::async, ask); });
    std::vector<std::string> hashes(workers_);
    std::ranges::transform(asked, hashes.begin(), [](auto& answer) { return answer.get(); });
    return hashes;
  } catch (const Stopped&) {
    throw;
  } catch (const std::runtime_error& error) {
    give_up(error.what());
    known_.clear();
    return {};
  }
}

void Processes::give_up(const std::string& cause) {
  if (playing_.exchange(false) && notify_)
    notify_("warning: the games go on in one process, since workers cannot play them: " +
            cause.substr(0, cause.find('\n')));
}

}  // namespace croupier
