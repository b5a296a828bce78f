// Keeps weights in the results folder, and hands them to the members that need them.
#include <cmath>
#include <map>
#include <set>

#include <fmt/format.h>

#include "croupier/api/detail/preparation.h"
#include "croupier/engine/support/display.h"
#include "croupier/engine/support/files.h"
#include "croupier/learning/weights_file.h"
#include "croupier/tournaments/results/folder.h"
#include "croupier/tournaments/stats/intervals.h"

namespace croupier::detail {
namespace {

// The curve is still rising if its end is proven better than the point before its last quarter.
void describe_curve(const std::vector<learning::Milestone>& curve, const Variant& variant, double confidence,
                    Training& training) {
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
  Shelf(Spec& spec, const RunOptions& options) : spec_(&spec), options_(&options) {}

  // Those that it trains against come first.
  Training supply(Variant& variant, Member& member) {
    const Preparation preparation = preparation_of(*spec_, variant, member);
    const std::string against = preparation.opponent ? preparation.opponent->name : "";
    for (Member& other :
         against.empty() ? std::span<Member>() : variant.entrants[variant.entrant_named(against)].members()) {
      if (other.is_prepared()) supply(variant, other);
    }
    Item& item = items_[preparation.name];
    if (!item.weights) item = fetch(variant, member, preparation);
    member.weights = item.weights;
    Training training{variant.name, member.name, preparation.name, against};
    describe_curve(item.curve, variant, spec_->confidence, training);
    return training;
  }

  void notify(const std::string& notice) const {
    if (options_->on_notice) options_->on_notice(notice);
  }

 private:
  struct Item {
    std::shared_ptr<const Weights> weights;
    std::vector<learning::Milestone> curve{};
  };

  Item fetch(const Variant& variant, const Member& member, const Preparation& preparation) const {
    const std::filesystem::path kept = options_->out.value_or("") / kPreparedFolder / preparation.name;
    const bool is_kept = options_->out && std::filesystem::exists(kept);
    const std::filesystem::path source = preparation.file.value_or(kept);
    std::string bytes = is_kept || preparation.file ? read_file(source, learning::kMostWeightsBytes)
                                                    : train(*spec_, variant, member, preparation, *options_);
    Item item{member.read_weights(std::move(bytes), source, *variant.game)};
    if (options_->out && !is_kept) {
      std::filesystem::create_directories(kept.parent_path());
      write_file(kept, item.weights->bytes, Durability::kOnDisk);
    }
    if (preparation.file) return item;
    item.curve = learning::read_weights(item.weights->bytes, source, *variant.game).curve;
    if (item.curve.empty())
      notify(member.name + " met no choice in its first games, so there was nothing to train.");
    return item;
  }

  Spec* spec_;
  const RunOptions* options_;
  std::map<std::string, Item> items_;
};

// The results in previous/ and unfinished/ share the weights of the folder that they lie in.
std::filesystem::path find_weights(const std::filesystem::path& folder, const std::filesystem::path& name) {
  for (const char* up : {"", "..", "../.."}) {
    std::filesystem::path path = folder / up / kPreparedFolder / name.filename();
    if (std::filesystem::is_regular_file(path)) return path;
  }
  throw InputError((folder / kPreparedFolder / name.filename()).string(),
                   "these weights are missing, so the game cannot be played again");
}

}  // namespace

std::vector<Training> prepare(Spec& spec, const RunOptions& options) {
  std::set<std::string> untrained;
  spec.for_each_member([&](const Variant& variant, const Member& member) {
    if (!member.is_prepared()) return;
    const Preparation preparation = preparation_of(spec, variant, member);
    if (!preparation.file &&
        !(options.out && std::filesystem::exists(*options.out / kPreparedFolder / preparation.name)))
      untrained.insert(preparation.name);
  });
  std::optional<FolderLock> lock;
  if (!untrained.empty() && options.out) lock.emplace(*options.out);
  Shelf shelf(spec, options);
  if (untrained.size() > 1)
    shelf.notify(fmt::format("{} come first.", count_of(std::ssize(untrained), "training")));
  std::vector<Training> trainings;
  spec.for_each_member([&](Variant& variant, Member& member) {
    if (member.is_prepared()) trainings.push_back(shelf.supply(variant, member));
  });
  return trainings;
}

void load_prepared(Spec& spec, const std::filesystem::path& folder, const Results& results) {
  std::map<std::string, std::shared_ptr<const Weights>> loaded;
  std::size_t next = 0;
  spec.for_each_member([&](const Variant& variant, Member& member) {
    if (!member.is_prepared()) return;
    // A run that failed has no results to name its files.
    const std::string name = next < results.trainings.size() ? results.trainings[next++].file
                                                             : preparation_of(spec, variant, member).name;
    if (!loaded.contains(name)) {
      const std::filesystem::path path = find_weights(folder, name);
      loaded[name] = member.read_weights(read_file(path, learning::kMostWeightsBytes), path, *variant.game);
    }
    member.weights = loaded[name];
  });
}

Run prepare_and_run(const Spec& spec, const RunOptions& options, RemoteWorkers* remote) {
  if (std::ranges::none_of(spec.members(), &Member::is_prepared)) return run_spec(spec, options, remote);
  Spec ready = spec;
  const std::vector<Training> trainings = prepare(ready, options);
  return run_spec(ready, options, remote, trainings);
}

}  // namespace croupier::detail
