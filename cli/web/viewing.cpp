#include "croupier/cli/web/viewing.h"

#include <algorithm>

#include <fmt/core.h>

#include "croupier/cli/terminal/output.h"
#include "croupier/cli/web/frame.h"
#include "croupier/framework/error.h"
#include "croupier/framework/json.h"
#include "croupier/framework/names.h"
#include "croupier/framework/scalars.h"
#include "croupier/tournaments/run/replay.h"
#include "croupier/tournaments/support/counts.h"

namespace croupier::cli::web {

Viewing::Viewing(const Spec& spec, const GameId& id) {
  const Variant& variant = spec.variants[id.variant];
  const auto keep = [&](const AnyTable& table, const std::optional<Fault>& fault) {
    const std::string seen = to_json(describe_table(table, table.seats(), variant.game->info(), fault) +
                                     Value::Map{{"hidden", table.hidden()}});
    if (!moments_.empty() && table.trace().empty() && seen == moments_.back().table) return;
    for (const TraceEntry& entry : table.trace()) events_.push_back(to_json(entry));
    moments_.push_back({table.now(), seen, events_.size()});
  };
  std::unique_ptr<AnyTable> last;
  const Replay game = croupier::replay(spec, id, [&](const AnyTable& table, const std::vector<std::string>&) {
    if (table.over()) {
      last = table.clone();
    } else if (moments_.size() < kMostFrames) {
      keep(table, std::nullopt);
    }
  });
  if (moments_.size() == kMostFrames) {
    warn(
        fmt::format("warning: the page shows the first {} steps of this game, and its end; without --web, "
                    "`replay` prints them all",
                    show_count(kMostFrames)));
  }
  keep(*last, game.fault);
  setting_ = describe_setting(spec, variant, game.timeline.agents) + Value::Map{{"deal", id.text()}};
}

std::string Viewing::answer(const std::string& type, const Value& message) {
  if (type == "open") {
    Value first = frame(0);
    Value::List& times = first.set("times", {}).list();
    for (const Moment& moment : moments_) times.emplace_back(moment.time);
    return to_json(first);
  }
  if (type != "show") throw InputError("", "there is no message " + quote(type));
  const std::int64_t position = read_integer(part_of(message, "frame"));
  if (position < 0 || position >= std::ssize(moments_))
    throw Refusal(Status::kNotFound, "there is no such frame");
  return to_json(frame(position));
}

Value Viewing::frame(std::size_t position) const {
  const Moment& moment = moments_[position];
  Value::List events;
  for (std::size_t i = moment.events - std::min(moment.events, kEventsInFrame); i < moment.events; ++i)
    events.push_back(parse_json("", events_[i]));
  return setting_ + parse_json("", moment.table).map() +
         Value::Map{{"id", position},
                    {"time", moment.time},
                    {"you", {}},
                    {"events", events},
                    {"events_so_far", moment.events},
                    {"questions", Value::List{}}};
}

}  // namespace croupier::cli::web
