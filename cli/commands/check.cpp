#include "croupier/api/check.h"

#include <fmt/format.h>

#include "croupier/cli/commands/commands.h"
#include "croupier/cli/terminal/output.h"
#include "croupier/engine/support/display.h"

namespace croupier::cli {
namespace {

bool print_trials(const std::vector<BotTrial>& trials) {
  if (trials.empty()) say("It has no bots.");
  bool all_play = true;
  std::vector<BotReport> reports;
  for (const auto& [agent, fault, report] : trials) {
    if (!report.agent.empty()) print_log(reports.emplace_back(report));
    fault ? warn(agent + " failed: " + *fault) : say(agent + " played its trial games.");
    all_play = all_play && !fault;
  }
  print_costs(reports);
  return all_play;
}

bool print_suite(const std::string& game, const SuiteResult& suite) {
  if (suite.fault) {
    warn(game + " fails the game suite: " + *suite.fault);
    return false;
  }
  say(fmt::format("{} passes the game suite, over {}.", game, count_of(suite.games, "game")));
  for (const std::string& skipped : suite.skipped) say(skipped);
  return true;
}

}  // namespace

Exit check(const CheckArguments& arguments, const Registry& registry) {
  const Tournament tournament = load(arguments.source.read(), registry);
  const auto variants = std::ssize(tournament.variants());
  say(fmt::format("{} is valid: {}, {}, {}{}, {}{}.", arguments.source.file, tournament.game(),
                  count_of(std::ssize(tournament.agents()), "agent"),
                  variants > 1 ? count_of(variants, "variant") + ", " : "",
                  count_of(tournament.matches(), "match", "matches"),
                  tournament.may_stop_early() ? "at most " : "", count_of(tournament.games(), "game")));
  if (tournament.trainings() > 0)
    say(fmt::format("It needs {} first.", count_of(tournament.trainings(), "training")));
  warn_of(tournament.cautions());
  const bool sound = !arguments.suite || print_suite(tournament.game(), run_game_suite(tournament));
  return (!arguments.bots || print_trials(try_bots(tournament))) && sound ? Exit::kDone : Exit::kFailed;
}

}  // namespace croupier::cli
