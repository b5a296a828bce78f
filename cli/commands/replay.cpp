#include "croupier/api/replay.h"

#include <algorithm>

#include <fmt/format.h>

#include "croupier/cli/commands/serve.h"
#include "croupier/cli/terminal/output.h"
#include "croupier/engine/story.h"
#include "croupier/engine/support/display.h"
#include "croupier/engine/support/json.h"
#include "croupier/framework/text.h"
#include "croupier/web/viewing.h"

namespace croupier::cli {
namespace {

void print_end(const Value& end) {
  const auto listed = [](const Value& metrics) {
    std::string text;
    for (const Field& metric : metrics.map()) {
      if (metric.value != Value(Value::List{}))
        text += fmt::format(", {} {}", metric.name, metric.value.show());
    }
    return text;
  };
  say(fmt::format("\nEnding: {}{}{}", end.find("ending")->text(), listed(*end.find("metrics")),
                  end.find("fault")->is_null() ? "" : ", " + end.find("fault")->text()));
  const Value::List& winners = end.find("winners")->list();
  for (const Value& seat : end.find("seats")->list()) {
    const bool won = std::ranges::count(winners, *seat.find("seat")) > 0;
    say(fmt::format("Seat {}, {}: {}, score {}{}", seat.find("seat")->text(), seat.find("agent")->text(),
                    !won                 ? "loses"
                    : winners.size() > 1 ? "shares the win"
                                         : "wins",
                    seat.find("score")->text(), listed(*seat.find("metrics"))));
  }
}

Exit show_in_browser(const StoredGame& game, std::uint16_t port) {
  web::Viewing viewing(game);
  if (viewing.differs()) warn_of({kReplayDiffers});
  if (viewing.is_cut()) {
    warn(
        fmt::format("warning: the page shows the first {} steps of this game, and its end; without --web, "
                    "`replay` prints them all",
                    show_count(web::Viewing::kMostFrames)));
  }
  web::Host host = announced_host(port, [&] { return "Game " + game.id(); });
  return serve(host, viewing);
}

void draw_timeline(const StoredGame& game, const Replay& replay, bool quiet) {
  if (replay.timeline.seconds.empty()) return;
  const StopFlag* stop = catch_interruptions();
  const auto chart = try_to_draw("the chart", stop, [&] { return game.draw(replay, stop); });
  if (chart && !quiet) say("Chart: " + chart->string());
}

}  // namespace

Exit replay(const ReplayArguments& arguments, const Registry& registry) {
  const StoredGame game(arguments.folder, arguments.game, registry,
                        arguments.trust ? Trust::kAnyFolder : Trust::kOwnFolders);
  warn_of(game.cautions());
  if (arguments.web) return show_in_browser(game, arguments.port);
  if (!arguments.json) {
    say(fmt::format("Game {} of {}{}\n", game.id(), game.tournament().name(),
                    game.tournament().variants().size() > 1 ? ", " + game.variant() : ""));
  }
  const Replay replay = game.replay({.on_event = [&](const TraceEntry& event) {
    say(arguments.json ? to_json(game.describe(event)) : story_line(event, game.agents()));
  }});
  arguments.json ? say(to_json(replay.end)) : print_end(replay.end);
  for (const BotReport& bot : replay.bots) print_log(bot);
  if (replay.differs) warn_of({kReplayDiffers});
  draw_timeline(game, replay, arguments.json);
  return Exit::kDone;
}

}  // namespace croupier::cli
