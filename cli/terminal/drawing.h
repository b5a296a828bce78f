// Charts are drawn once the results are safe, so one that cannot be drawn gives only a warning.
#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include <fmt/format.h>

#include "croupier/cli/terminal/output.h"
#include "croupier/framework/stop.h"

namespace croupier::cli {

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
