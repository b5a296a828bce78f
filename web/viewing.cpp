#include "croupier/web/viewing.h"

#include <algorithm>
#include <set>

#include "croupier/engine/support/json.h"
#include "croupier/framework/error.h"
#include "croupier/framework/scalars.h"
#include "croupier/framework/text.h"
#include "croupier/web/frame.h"

namespace croupier::web {

namespace {

// A frame also has each seat's own latest events, since a seat may finish long before the others.
constexpr std::ptrdiff_t kEventsOfASeat = 30;

}  // namespace

Viewing::Viewing(const StoredGame& game) {
  const Repertoire repertoire = repertoire_of(game.tournament().game_type(), game.game());
  setting_ = describe_setting(game.tournament(), game.game(), number_copies(game.agents())) +
             Value::Map{{"deal", game.id()}, {"repertoire", repertoire}};
  std::vector<TraceEntry> new_events;
  const auto keep = [&](const AnyTable& table, const std::optional<std::string>& fault) {
    const std::string seen = to_json(describe_table(table, table.seats(), game.game(), repertoire, fault) +
                                     Value::Map{{"hidden", table.hidden()}});
    if (!moments_.empty() && new_events.empty() && seen == moments_.back().table) return;
    for (const TraceEntry& event : new_events) {
      if (event.seat) events_of_[*event.seat].push_back(events_.size());
      events_.push_back(to_json(event));
    }
    moments_.push_back({table.now(), seen, events_.size()});
  };
  std::unique_ptr<AnyTable> last;
  const auto on_step = [&](const AnyTable& table) {
    if (table.over()) {
      last = table.clone();  // It is kept once the replay has said whether it ended in a forfeit.
      return;
    }
    if (moments_.size() < kMostFrames) keep(table, std::nullopt);
    new_events.clear();
  };
  const Replay replay = game.replay({[&](const TraceEntry& event) { new_events.push_back(event); }, on_step});
  keep(*last, replay.fault);
  differs_ = replay.differs;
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
  const std::size_t recent = moment.events - std::min(moment.events, kEventsInFrame);
  std::set<std::size_t> shown;
  for (std::size_t i = recent; i < moment.events; ++i) shown.insert(i);
  for (const Seat seat : SeatSet::first(kMaxSeats)) {
    const std::vector<std::size_t>& own = events_of_[seat];
    const auto end = std::ranges::lower_bound(own, moment.events);
    shown.insert(end - std::min(end - own.begin(), kEventsOfASeat), end);
  }
  Value::List events;
  for (const std::size_t i : shown) events.push_back(parse_json("", events_[i]));
  return setting_ + parse_json("", moment.table).map() +
         Value::Map{{"id", position},
                    {"time", moment.time},
                    {"you", {}},
                    {"events", events},
                    {"events_so_far", moment.events},
                    {"questions", Value::List{}}};
}

}  // namespace croupier::web
