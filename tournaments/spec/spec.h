// A tournament, checked and ready to play.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "croupier/framework/measure.h"
#include "croupier/framework/registry_entries.h"

namespace croupier {

enum class Format : std::uint8_t { kRoundRobin, kGauntlet, kOneVsMany, kRandomTables };
enum class Seating : std::uint8_t { kRotate, kFixed, kShuffle };
enum class Record : std::uint8_t { kNone, kGames, kDecisions, kEvents };  // Each includes those before it.
enum class OnBotFailure : std::uint8_t { kStop, kDisqualify };

// What a file is read for. One table needs no matches, so its agents need not fill the seats.
enum class Purpose : std::uint8_t { kTournament, kOneTable };

// What a prepared agent plays by: a net's weights, or a solution's chances.
struct Weights {
  std::string bytes;
  std::string digest;
  Strategy::Make make;
};

// What fills one seat.
struct Member {
  std::string name;  // The name of its entrant.
  const AgentType* type = nullptr;
  Strategy strategy;
  Reaction reaction;
  std::shared_ptr<const Weights> weights{};  // A prepared member gets them before the run.

  // A bot is another program. It is asked only in the games of the run, and only by this process.
  bool is_bot() const { return strategy.account != nullptr; }
  bool is_prepared() const { return type != nullptr && type->load; }
  // Throws InputError at `place`.
  std::shared_ptr<const Weights> read_weights(std::string bytes, const std::string& place,
                                              const AnyGame& game) const;
};

using Members = std::vector<const Member*>;
Members bots_among(Members members);

// In a game with teams, an entrant is a whole team. Unless the file lists its members, it fills each of the
// team's seats with a copy of itself.
struct Entrant : Member {
  int copies = 1;
  // If this is not empty, these members play, and the entrant's own type and strategy are the first one's.
  std::vector<Member> team{};

  std::span<const Member> members() const {
    return team.empty() ? std::span(static_cast<const Member*>(this), 1) : team;
  }
  std::span<Member> members() { return team.empty() ? std::span(static_cast<Member*>(this), 1) : team; }
};

// One way to fill the seats.
struct Match {
  // An agent of this match, and how many positions it takes.
  struct Side {
    int entrant = 0;
    int copies = 1;

    bool operator==(const Side&) const = default;
  };

  std::vector<Side> sides;  // In the order of the file.
  std::uint64_t key = 0;    // Picks the match's deals. Unless seats are shuffled, all variants share it.
  int rotations = 1;        // Games to a deal.
  std::int64_t deals = 0;   // 0 once the match is dropped with a disqualified agent.
  // In a cooperative game, each side is a whole table. The sides then play each deal in turn, one in each
  // rotation.
  bool in_turn = false;

  int games_of_each_side() const { return in_turn ? 1 : rotations; }  // In one deal.
  std::optional<std::size_t> side_of(int entrant) const;              // None if it does not play here.
};

// An entry of `metrics` or of `splits`.
struct UserMetric {
  enum class Kind : std::uint8_t { kChoices, kLeadChanges, kComeback, kEvents, kSplitByEvent, kSplitBySeat };

  struct Alternative {
    std::size_t number = 0;              // It counts through the alternatives of all the metrics.
    std::vector<std::string> spellings;  // The first is the user's.

    bool fits(const Value& detail) const;
  };

  struct Condition {
    std::string detail;
    std::vector<Alternative> alternatives{};

    Value detail_of(const TraceEntry& entry) const;
  };

  Kind kind = Kind::kEvents;
  std::string name;
  std::string event{};
  std::vector<Condition> where{};
  std::string by{};  // The detail whose values are a split's rows. Without one, they are yes and no.

  bool counts(const TraceEntry& entry) const;
};

struct Variant {
  std::string name;
  std::string group;
  Value::Map values;

  std::shared_ptr<const AnyGame> game;
  std::vector<Entrant> entrants;
  Seating seating = Seating::kRotate;
  std::uint64_t seed = 0;
  std::vector<Match> matches;
  Measure measure = Measure::kWinRate;  // It is the same in every variant.
  std::vector<UserMetric> user_metrics{};
  // The game's metrics, the user's and `duration`. A count of events has two: the game's and the agents'.
  std::vector<Metric> metrics{};
  std::vector<UserMetric> splits{};

  bool lower_is_better() const { return scale_of(measure, *game).lower_is_better; }
  bool keeps(const MeasureInfo& info) const { return info.always_kept || info.measure == measure; }

  std::unique_ptr<AnyAgent> make_agent(const Member& member) const;  // The game must outlive it.

  Members members() const;
  Members members_in(const Match& match) const;

  // How many of the match's games are played side by side. That is 1 unless it has a policy, and also if it
  // has a bot, which would need a process for each of them.
  int tables_at_once(const Match& match) const;

  int entrant_named(const std::string& agent) const;  // Its position in `entrants`, where it must be.
};

struct Stop {
  bool decided = false;
  double precision = 0;  // 0 for none.
};

// `agent` must be proven to be less than `margin` behind `other`.
struct Expectation {
  std::string agent;
  std::string other;
  std::optional<double> margin;  // None for "better than".
};

struct Tuning {
  struct Parameter {
    std::string name;
    OptionInfo::Type type = OptionInfo::Type::kNumber;
    Range<double> range{};  // Times are in seconds.
    double start = 0;
  };

  std::string agent;
  std::vector<Parameter> parameters;
  std::int64_t budget = 5'000'000;  // Games.
};

struct Spec {
  std::string name;
  const GameType* game = nullptr;
  Measure measure = Measure::kWinRate;
  double confidence = 0.95;
  Record record = Record::kNone;
  OnBotFailure on_bot_failure = OnBotFailure::kStop;
  std::optional<Stop> stop;
  std::vector<Expectation> expectations;
  std::optional<Tuning> tuning;

  std::vector<std::string> swept;
  std::vector<Variant> variants;

  Value filled;                  // The file with every default filled in. It reads back to this same Spec.
  std::filesystem::path folder;  // What paths in the file are relative to.

  Value charts{};  // As written. They are not in `filled`, because they do not change the tournament.

  // Reads another tournament with the same plugins, such as one that an earlier version stored.
  std::function<Spec(const Value&)> reread{};

  std::string trial{};  // For one round of a search, the text from which it was made (tune/trial.cpp).

  // `filled` with absolute paths and with the charts, for a file in another folder.
  Value relocated() const;

  // A copy for one run. Its bots' fault counts start at zero, and their processes end when the copy is
  // destroyed.
  Spec with_fresh_bots() const;

  // The games and agents in Python that it uses, by names such as "the agent mine".
  std::map<std::string, const Script*> scripts() const;
  Members members() const;  // Those of every variant.
  void for_each_member(const std::function<void(Variant&, Member&)>& visit);

  std::int64_t matches() const;
  std::int64_t games() const;  // At most.
};

}  // namespace croupier
