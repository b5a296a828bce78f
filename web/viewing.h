// A stored game, played again and kept as frames with all cards open.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "croupier/api/replay.h"
#include "croupier/web/host.h"

namespace croupier::web {

// It answers these messages:
//
//   {type: open}         the first frame, with the `times` of all
//   {type: show, frame}  the frame at that position
class Viewing final : public Attraction {
 public:
  // A longer game is cut to this many frames, followed by its last one.
  static constexpr std::size_t kMostFrames = 50'000;

  explicit Viewing(const StoredGame& game);

  bool is_cut() const { return moments_.size() > kMostFrames; }
  bool differs() const { return differs_; }  // As in `Replay`.

  std::string answer(const std::string& type, const Value& message) override;

 private:
  // The table is kept as JSON, which takes a tenth of the memory of a Value.
  struct Moment {
    Time time{};
    std::string table;
    std::size_t events = 0;  // How many have happened so far.
  };

  Value frame(std::size_t position) const;

  Value::Map setting_;
  std::vector<Moment> moments_;
  std::vector<std::string> events_;
  PerSeat<std::vector<std::size_t>> events_of_;  // Their positions in that list.
  bool differs_ = false;
};

}  // namespace croupier::web
