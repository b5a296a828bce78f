// The evaluator, for croupier/poker.py. A card comes as its index.
#include <nanobind/stl/vector.h>

#include "croupier/api/croupier.h"
#include "croupier/python/native/bindings.h"
#include "croupier/python/native/values.h"

namespace croupier::python {
namespace {

std::vector<Card> cards_at(const nb::bytes& indices) {
  std::vector<Card> cards;
  cards.reserve(indices.size());
  for (const unsigned char index : std::span(indices.c_str(), indices.size()))
    cards.push_back(kStandardDeck.at(index));
  return cards;
}

}  // namespace

void bind_poker(nb::module_& module) {
  module.def("hand_key", [](const nb::bytes& cards) { return poker::best_hand(cards_at(cards)).key(); });
  module.def("hand_kind", [](int key) {
    const poker::Strength strength(key);
    if (strength.kind() > poker::Kind::kRoyalFlush) throw nb::value_error("only `best_hand` can make a Hand");
    return strength.name();
  });
  module.def("exact_equity",
             [](const nb::bytes& hand, const nb::bytes& board, const std::vector<nb::bytes>& against) {
               std::vector<std::vector<Card>> rivals(against.size());
               std::ranges::transform(against, rivals.begin(), cards_at);
               return poker::equity(cards_at(hand), cards_at(board), rivals);
             });
  module.def("sampled_equity",
             [](const nb::bytes& hand, const nb::bytes& board, int rivals, int samples, std::uint64_t seed) {
               Random random(seed);
               return poker::equity(cards_at(hand), cards_at(board), rivals, samples, random);
             });
}

}  // namespace croupier::python
