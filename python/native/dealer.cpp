#include "croupier/python/native/bindings.h"
#include "croupier/python/native/python_game.h"
#include "croupier/python/native/values.h"

namespace croupier::python {
namespace {

using Bits = std::uint64_t;  // A set of seats or of actions.

ScriptedTable& table_of(const Dealer& dealer) {
  if (dealer.table == nullptr)
    throw std::logic_error("only `start`, `imagine` and the handlers of events can act on the table");
  return *dealer.table;
}

ScriptedTable& unfinished(const Dealer& dealer) {
  if (table_of(dealer).over())
    throw std::logic_error("the game is already over; a handler should return once it has ended the game");
  return *dealer.table;
}

std::optional<Seat> seat_of(Bits bit) {
  return bit == 0 ? std::nullopt : std::optional(SeatSet::from_bits(bit).front());
}

}  // namespace

void bind_dealer(nb::module_& module) {
  nb::class_<Dealer>(module, "Dealer")
      .def_ro("tracing", &Dealer::tracing)
      .def_ro("deck", &Dealer::deck)
      .def_ro("chance", &Dealer::chance)
      .def("now", [](const Dealer& dealer) { return dealer.now.count(); })
      .def("schedule", [](Dealer& dealer, Duration::rep ticks, int kind,
                          int id) { table_of(dealer).schedule(Duration(ticks), {kind, id}); })
      .def("cancel", [](Dealer& dealer, int kind) { table_of(dealer).cancel(kind); })
      .def("ask",
           [](Dealer& dealer, int kind, Bits seat, Bits legal, Amount least, Amount most) {
             const bool is_free = (table_of(dealer).under_way(kind).bits() & seat) == 0;
             if (is_free)
               dealer.table->ask_each(kind, SeatSet::from_bits(seat), ActionSet::from_bits(legal),
                                      {least, most});
             return is_free;
           })
      .def("withdraw", [](Dealer& dealer, int kind,
                          Bits seats) { table_of(dealer).withdraw(kind, SeatSet::from_bits(seats)); })
      .def("under_way", [](Dealer& dealer, int kind) { return table_of(dealer).under_way(kind).bits(); })
      .def("tell",
           [](Dealer& dealer, Bits audience, const nb::str& event, Bits seat, const nb::dict& details) {
             table_of(dealer).tell(SeatSet::from_bits(audience), text_of(event), seat_of(seat),
                                   read_shown(details));
           })
      .def("measure",
           [](Dealer& dealer, int metric, Bits seat, std::int64_t total, std::int64_t weight) {
             table_of(dealer).measure(metric, SeatSet::from_bits(seat).front(), total, weight);
           })
      .def("finish",
           [](Dealer& dealer, Bits winners) { unfinished(dealer).finish(SeatSet::from_bits(winners)); })
      .def("abandon", [](Dealer& dealer) { unfinished(dealer).abandon(); });
}

}  // namespace croupier::python
