// A stored game, played again and kept as frames with all cards open.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "croupier/cli/web/host.h"
#include "croupier/tournaments/spec/spec.h"
#include "croupier/tournaments/stats/game_id.h"

namespace croupier::cli::web {

// It answers these messages:
//
//   {type: open}         the first frame, with the `times` of all
//   {type: show, frame}  the frame at that position
class Viewing final : public Attraction {
 public:
  // Of a longer game it keeps this many frames, and the last.
  static constexpr std::size_t kMostFrames = 50'000;

  Viewing(const Spec& spec, const GameId& id);

  std::string answer(const std::string& type, const Value& message) override;

 private:
  // As JSON, which takes a tenth of the memory of a Value.
  struct Moment {
    Time time{};
    std::string table;
    std::size_t events = 0;  // So far.
  };

  Value frame(std::size_t position) const;

  Value::Map setting_;
  std::vector<Moment> moments_;
  std::vector<std::string> events_;
};

}  // namespace croupier::cli::web
