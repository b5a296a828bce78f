// A person's games against the agents of a tournament's first variant, one after another.
#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "croupier/api/open_table.h"
#include "croupier/web/host.h"
#include "croupier/web/live_game.h"
#include "croupier/web/record.h"
#include "croupier/web/repertoire.h"

namespace croupier::web {

// It answers these messages. Times are milliseconds since the page showed the frame of that id.
//
//   {type: open}                                    the frame
//   {type: wait, frame, elapsed}                    the next frame, or null if it is not due yet
//   {type: move, frame, elapsed, question, action}  the next frame; the move may have an `amount`
//   {type: again, deal}                             the first frame of a new game
//   {type: hint}                                    the solver's ranking for the person's hand
class Sitting final : public Attraction {
 public:
  explicit Sitting(OpenTable table);

  std::string answer(const std::string& type, const Value& message) override;

 private:
  void begin_game();
  std::string deal() const;
  bool is_current(const Value& message) const;
  Value wait(const Value& message);
  Value move(const Value& message);
  Value hint() const;
  Value next_frame();
  Value frame() const;

  OpenTable table_;
  std::string adviser_;
  Repertoire repertoire_;
  std::uint32_t token_;  // Tells this sitting from others. The seed would give the cards away.
  std::unique_ptr<LiveGame> game_;
  std::int64_t frame_id_ = 0;
  std::int64_t games_begun_ = 0;
  Record record_;
};

}  // namespace croupier::web
