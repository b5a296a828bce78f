// What a tournament found: the content of results.json. docs/results.md describes each field.
#pragma once

#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "croupier/framework/measure.h"
#include "croupier/framework/value.h"

namespace croupier {

// Stands for a figure that cannot be computed from the games played. It is stored as null.
constexpr double kUnknown = std::numeric_limits<double>::quiet_NaN();

struct Estimate {
  double mean = kUnknown;
  double low = kUnknown;
  double high = kUnknown;
};

// Whether a difference's interval leaves out 0.
inline bool decides(const Estimate& difference) { return difference.low > 0 || difference.high < 0; }

// Values from `low` up to, but not including, `high`. A histogram's bins are adjacent and equally wide.
struct Bin {
  double low = 0;
  double high = 0;
  std::int64_t count = 0;
  std::optional<double> expected;  // For reaction times: the count that the agent's model predicts.
};

struct MetricSummary {
  std::string name;
  std::string unit;  // Such as "turns" or "s". Empty for a rate.
  std::string help;
  bool rate = false;      // A share from 0 to 1.
  bool whole = false;     // It takes whole values only.
  bool headline = false;  // An agent's metric that belongs in the standings.
  std::int64_t count = 0;
  Estimate mean;
  double sd = kUnknown;
  double skewness = kUnknown;
  double min = kUnknown;
  double median = kUnknown;
  double p90 = kUnknown;
  double p99 = kUnknown;
  double max = kUnknown;
  std::vector<Bin> histogram;
  std::string min_game;
  std::string max_game;
  // It is empty, except in results from before version 0.3.0 whose interval is too narrow.
  std::string caveat;
};

struct ForfeitSummary {
  std::string cause;
  std::int64_t count = 0;
  std::string game;    // The id of the first such game.
  std::string detail;  // What went wrong in that game. May span lines.
  // The answers of that game's bots, in the order in which they were asked. Version 0.1.0 stored none.
  std::optional<std::vector<std::string>> moves{};
};

// An agent's ranking measure after its first `games` games.
struct Look {
  std::int64_t games = 0;
  Estimate estimate;
};

// An agent's games that have one value of a split.
struct SplitRow {
  std::string value;
  std::int64_t games = 0;
  Estimate measure;
  Estimate
      difference;    // From the agent's other games. These intervals hold jointly over all splits of the run.
  std::string game;  // The id of the first.
};

constexpr const char* kPooledRow = "(other)";  // The values beyond the limit.

// Its `win_rate` and `score` are always known, and any other measure if agents are ranked by it.
struct Standing : PerMeasure<Estimate> {
  int rank = 0;  // 0 for an agent that has played no game.
  std::string agent;
  std::int64_t games = 0;
  std::int64_t forfeits = 0;
  // The remaining fields are filled in a variant's standings, but not in a match's.
  Estimate rating;  // Elo, with the field's average at 0.
  std::vector<ForfeitSummary> forfeit_causes;
  std::vector<MetricSummary> metrics;
  std::vector<Look> convergence;
  std::map<std::string, std::vector<SplitRow>> splits{};
};

// Two agents over the games that they shared. `a` comes first in the tournament file.
struct Pair {
  std::string a;
  std::string b;
  std::int64_t games = 0;
  Estimate difference;  // a - b in the ranking measure. These intervals hold jointly over all pairs.
  std::optional<std::string> better;
  std::int64_t wins = 0;  // Games in which a did better than b.
  std::int64_t ties = 0;
  std::int64_t losses = 0;
  std::optional<std::int64_t> more_games;  // While undecided: about how many more a verdict would take.
};

struct SeatResult {
  int seat = 0;  // Seats count from 1.
  Estimate win_rate;
  Estimate score{};
  // Its measure less the average of all seats. It is unknown if agents keep their seats. These intervals hold
  // jointly.
  Estimate edge{};
};

// An agent's part in the Nash equilibrium of the game in which each side picks an agent.
struct MixRow {
  std::string agent;
  Estimate share;
  double against_mix = 0;  // Its lead over the mix, where higher is always better.
};

struct MatchResult {
  int match = 0;                    // Its number in game ids.
  std::vector<std::string> agents;  // A name for each seat.
  std::int64_t games = 0;
  std::int64_t unfinished = 0;
  std::string ended;  // "games", "decided", "precision" or "interrupted".
  std::vector<Standing> standings;
  std::vector<Pair> pairs;
};

// How many cards each seat held in the course of one game. Each count holds until the next time listed.
struct Timeline {
  std::string label;  // "shortest" or "longest"; empty for a replay.
  std::string game;
  std::vector<std::string> agents;  // By seat.
  std::vector<double> seconds;
  std::vector<std::vector<int>> cards;  // [seat][time]
};

// A figure of this variant minus the same figure of the first variant.
struct Change {
  std::string agent;    // Empty for a metric of the game.
  std::string figure;   // "win_rate", "score", "place" or a metric's name.
  Estimate difference;  // These intervals hold jointly over all changes and pairs of the run.
};

struct VariantResult {
  std::string name;
  std::string group;  // Its key under `variants`, or empty.
  Value::Map values;  // What this variant sets, by path: its group's changes and its point of the sweep.
  std::int64_t games = 0;
  std::int64_t unfinished = 0;
  std::int64_t forfeits = 0;
  std::vector<Standing> standings;  // Best first.
  std::vector<Pair> pairs;
  std::vector<SeatResult> seats;
  std::vector<MetricSummary> metrics;
  std::vector<MatchResult> matches;
  std::vector<Timeline> timelines;
  std::vector<Change> changes;            // Empty for the first variant.
  std::vector<std::string> rating_notes;  // Sentences on how far the ratings can be trusted.
  std::vector<std::string> cycle;         // Each of these beats the next, and the last beats the first.
  // Agents met different opponents, so the ranks allow for that, and need not follow the measure.
  bool ranks_adjusted = false;
  std::vector<std::string> cautions{};  // Sentences on rules and metrics that may not be what was meant.
  // Whether two agents sat at each table, and their scores summed to zero in every deal.
  bool zero_sum = false;
  std::optional<bool> fair{};  // It is false if seats are proven to differ. No run can prove them equal.
  std::vector<MixRow> mix{};   // In the order of the standings.

  bool seats_differ() const { return fair == false; }
};

struct ExpectationResult {
  std::string variant;
  std::string claim;  // Such as "New is better than Old".
  Estimate difference;
  bool met = false;
  double unfinished = 0;  // The share of the pair's games that hit the cap. They never help to prove a claim.
};

struct Disqualification {
  std::string agent;
  std::string cause;
};

// One part of the code that a run depends on.
struct CodeName {
  std::string owner;  // Such as "the plugin agents.py", "the bot Ann" or "the agent mine".
  std::string part;   // Such as "helper.py". It is empty for the owner itself.

  auto operator<=>(const CodeName&) const = default;
};

// How one `learned` or `solved` of a variant came by its file.
struct Prepared {
  struct Point {
    std::int64_t decisions = 0;
    Estimate estimate;  // Its measure by then, against its opponent or else against its final self.
  };

  std::string variant;
  std::string agent;
  std::string file;     // Its name under agents/ in the results folder.
  std::string against;  // Empty for self-play, and for an equilibrium.

  // These three are for `learned`.
  std::int64_t decisions = 0;  // It is 0 if the weights were given, or if there was nothing to learn.
  bool still_rising = false;
  std::vector<Point> curve{};

  // These two are for `solved`. The figure is that of the agent that it plays against, or else its own.
  double exploitability = kUnknown;
  bool exact = false;
};

struct Results {
  std::string version;
  std::string signature;  // Changes whenever the same file would be played differently.
  bool complete = true;
  Value tournament;  // The file, with every default filled in.
  std::string name;
  std::string game;
  double confidence = 0;
  Measure measure = Measure::kWinRate;  // What agents are ranked and compared by.
  std::string score_unit;
  std::vector<std::string> agents;  // In the order of the file.
  std::vector<std::string> swept;   // The paths of `sweep`. Among the variants, the last one varies fastest.
  std::vector<VariantResult> variants;
  std::vector<ExpectationResult> expectations;
  std::vector<Disqualification> disqualified;
  bool lower_is_better = false;  // Whether a lower measure is the better one.
  bool teams = false;  // Whether each agent is a team. A seat in the results then stands for its team.
  Value charts{};      // The tournament's `charts`, for the report. They are not part of results.json.
  std::vector<CodeName> mixed{};            // The code of which more than one version has played.
  std::vector<std::string> unrepeatable{};  // The agents that do not play the same deal the same way twice.
  std::vector<Prepared> prepared{};
  bool cooperative = false;  // Whether each agent is a whole table.
};

}  // namespace croupier
