// Keeps the files of prepared agents in the results folder, and hands them to the members that need them.
#include <cmath>
#include <map>
#include <set>

#include <fmt/format.h>

#include "croupier/api/detail/preparation.h"
#include "croupier/engine/support/display.h"
#include "croupier/engine/support/files.h"
#include "croupier/learning/weights_file.h"
#include "croupier/theory/playbook.h"
#include "croupier/tournaments/results/folder.h"
#include "croupier/tournaments/stats/intervals.h"
#include "croupier/tournaments/store/run_store.h"

namespace croupier::detail {
namespace {

constexpr const char* kPreparedFolder = "agents";
constexpr std::size_t kMostKeptBytes = std::size_t{1} << 31;

// The curve is still rising if its end is proven better than the point before its last quarter.
void describe_curve(const std::vector<learning::Milestone>& curve, const Variant& variant, double confidence,
                    Prepared& training) {
  if (curve.empty()) return;
  const double z = normal_quantile(1 - confidence);
  for (const auto& [decisions, mean, error] : curve)
    training.curve.push_back({decisions, {mean, mean - z * error, mean + z * error}});
  const learning::Milestone& last = curve.back();
  const learning::Milestone& earlier = curve[(curve.size() - 1) * 3 / 4];
  const double gain = variant.lower_is_better() ? earlier.mean - last.mean : last.mean - earlier.mean;
  training.decisions = last.decisions;
  training.still_rising = gain > z * std::hypot(last.error, earlier.error);
}

class Shelf {
 public:
  Shelf(Spec& spec, const RunOptions& options, Trees& trees)
      : spec_(&spec), options_(&options), trees_(&trees) {}

  std::vector<Prepared> supply_all() {
    std::set<std::string> untrained;
    std::optional<FolderLock> lock;
    for (const auto& [member, preparation] : plan_) {
      if (is_kept(preparation)) continue;
      if (preparation.way == Preparation::Way::kTraining) untrained.insert(preparation.name);
      if (options_->out && !lock) lock.emplace(*options_->out);
    }
    if (untrained.size() > 1)
      notify(fmt::format("{} come first.", count_of(std::ssize(untrained), "training")));
    std::vector<Prepared> all;
    spec_->for_each_member([&](Variant& variant, Member& member) {
      if (member.is_prepared()) all.push_back(supply(variant, member));
    });
    return all;
  }

 private:
  struct Item {
    std::shared_ptr<const Weights> weights;
    Prepared facts{};
  };

  Prepared supply(Variant& variant, Member& member) {
    const Preparation& preparation = plan_.at(&member);
    Item& item = items_[preparation.name];
    if (!item.weights) item = fetch(variant, member, preparation);
    member.weights = item.weights;
    Prepared prepared = item.facts;
    prepared.variant = variant.name;
    prepared.agent = member.name;
    prepared.against = preparation.opponent ? preparation.opponent->name : "";
    return prepared;
  }

  Item fetch(Variant& variant, const Member& member, const Preparation& preparation) {
    const bool is_own = preparation.way == Preparation::Way::kOwnFile;
    const std::filesystem::path kept = place_of(preparation);
    const std::filesystem::path source = is_own ? preparation.own_file : kept;
    Item item{member.read_weights(is_own || is_kept(preparation) ? read_file(source, kMostKeptBytes)
                                                                 : make(variant, member, preparation),
                                  source, *variant.game),
              {.file = preparation.name}};
    const std::string& bytes = item.weights->bytes;
    if (options_->out && !is_kept(preparation)) {
      std::filesystem::create_directories(kept.parent_path());
      write_file(kept, bytes, Durability::kOnDisk);
    }
    if (preparation.way == Preparation::Way::kSolving) {
      const auto [exploitability, exact] = theory::Playbook::guarantee_in(bytes, source);
      item.facts.exploitability = exploitability;
      item.facts.exact = exact;
    } else if (!is_own) {
      describe_curve(learning::read_weights(bytes, source, *variant.game).curve, variant, spec_->confidence,
                     item.facts);
      if (item.facts.curve.empty())
        notify(member.name + " met no choice in its first games, so there was nothing to train.");
    }
    return item;
  }

  // The tree comes first, since it may be refused, and then the opponent.
  std::string make(Variant& variant, const Member& member, const Preparation& preparation) {
    const bool solves = preparation.way == Preparation::Way::kSolving;
    if (solves) trees_->of(variant, *options_);
    if (preparation.opponent != nullptr) {
      for (Member& other : variant.entrants[variant.entrant_named(preparation.opponent->name)].members()) {
        if (other.is_prepared()) supply(variant, other);
      }
    }
    return solves
               ? solve_for(*spec_, variant, preparation.opponent, trees_->of(variant, *options_), *options_)
               : train(*spec_, variant, member, preparation, *options_);
  }

  std::filesystem::path place_of(const Preparation& preparation) const {
    return options_->out.value_or("") / kPreparedFolder / preparation.name;
  }

  bool is_kept(const Preparation& preparation) const {
    return options_->out && std::filesystem::exists(place_of(preparation));
  }

  void notify(const std::string& notice) const {
    if (options_->on_notice) options_->on_notice(notice);
  }

  Spec* spec_;
  const RunOptions* options_;
  Trees* trees_;
  Plan plan_ = plan_of(*spec_);
  std::map<std::string, Item> items_;
};

// The results in previous/ and unfinished/ share the files of the folder that they lie in.
std::filesystem::path find_weights(const std::filesystem::path& folder, const std::filesystem::path& name) {
  for (const char* up : {"", "..", "../.."}) {
    std::filesystem::path path = folder / up / kPreparedFolder / name.filename();
    if (std::filesystem::is_regular_file(path)) return path;
  }
  throw InputError((folder / kPreparedFolder / name.filename()).string(),
                   "this file of an agent is missing, so the game cannot be played again");
}

}  // namespace

theory::OnProgress reporter(const RunOptions& options, const std::string& unit) {
  using Clock = std::chrono::steady_clock;
  return [&options, unit, due = Clock::now()](std::int64_t done, std::int64_t total) mutable {
    throw_if_raised(options.stop);
    if (!options.on_preparing || Clock::now() < due) return;
    due = Clock::now() + std::chrono::milliseconds(50);
    options.on_preparing({done, total, unit});
  };
}

std::vector<Prepared> prepare(Spec& spec, const RunOptions& options, Trees* trees) {
  Trees own;
  return Shelf(spec, options, trees != nullptr ? *trees : own).supply_all();
}

void load_prepared(Spec& spec, const std::filesystem::path& folder, const Results& results) {
  std::map<std::string, std::shared_ptr<const Weights>> loaded;
  // A run that failed has no results to name its files.
  const Plan plan = results.prepared.empty() ? plan_of(spec) : Plan();
  std::size_t next = 0;
  spec.for_each_member([&](const Variant& variant, Member& member) {
    if (!member.is_prepared()) return;
    if (plan.empty() && next == results.prepared.size())
      throw InputError(folder.string(),
                       "these results are damaged: they do not name the file of " + member.name);
    const std::string name = plan.empty() ? results.prepared[next++].file : plan.at(&member).name;
    if (!loaded.contains(name)) {
      const std::filesystem::path path = find_weights(folder, name);
      loaded[name] = member.read_weights(read_file(path, kMostKeptBytes), path, *variant.game);
    }
    member.weights = loaded[name];
  });
}

Run prepare_and_run(const Spec& spec, const RunOptions& options, RemoteWorkers* remote) {
  if (std::ranges::none_of(spec.members(), &Member::is_prepared)) return run_spec(spec, options, remote);
  if (options.out && options.start == Start::kFresh) refuse_unfinished_run(*options.out);
  Spec ready = spec;
  const std::vector<Prepared> prepared = prepare(ready, options);
  return run_spec(ready, options, remote, prepared);
}

}  // namespace croupier::detail
