#include "croupier/engine/story.h"

#include <fmt/format.h>

#include "croupier/engine/support/display.h"
#include "croupier/framework/text.h"

namespace croupier {

std::string story_line(const TraceEntry& entry, const std::vector<std::string>& agents) {
  int widest = display_width("dealer");
  for (const std::string& agent : agents) widest = std::max(widest, display_width(agent));
  const std::string who = entry.seat ? agents[entry.seat->index()] : "dealer";
  std::vector<std::string> details;
  for (const Field& detail : entry.details()) details.push_back(detail.name + " " + detail.value.show());
  return fmt::format("{:10.3f} s  {:>2} {}{}  {}{}{}", to_seconds(entry.time),
                     entry.seat ? std::to_string(entry.seat->number()) : "", who,
                     std::string(widest - display_width(who), ' '), entry.event, details.empty() ? "" : ": ",
                     join(details, ", "));
}

}  // namespace croupier
