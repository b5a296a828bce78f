// Writing to the terminal. Users' text can never carry an escape sequence there.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/format.h>

#include "croupier/engine/bot_report.h"
#include "croupier/framework/stop.h"

namespace croupier::cli {

// A line of results, on stdout.
void say(std::string_view line);

// Whole lines of results, each with its newline, on stdout.
void print(std::string_view lines);

// A warning or an error, on stderr.
void warn(std::string_view line);

// Each caution as a warning.
void warn_of(const std::vector<std::string>& cautions);

// Prints what bots wrote and what they cost.
void print_costs(const std::vector<BotReport>& bots);

// The log goes to stderr, where the bot wrote it, with the bot's name before each line.
void print_log(const BotReport& bot);

// Returns the path that `draw` returns, or none if it failed. Throws Stopped if it was interrupted.
template <class Draw>
std::optional<std::filesystem::path> try_to_draw(std::string_view what, const StopFlag* stop, Draw draw,
                                                 std::string_view advice = {}) {
  try {
    return draw();
  } catch (const std::exception& error) {
    warn(fmt::format("warning: {} was not drawn: {}{}", what, error.what(), advice));
    throw_if_raised(stop);
    return std::nullopt;
  }
}

}  // namespace croupier::cli
