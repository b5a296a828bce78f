// The best hand among some cards, and a hold'em hand's equity: its average share of the pot at a showdown.
// These functions throw InputError for a wrong number of cards, or for a card that is given twice.
#pragma once

#include <span>
#include <vector>

#include "croupier/framework/random.h"
#include "croupier/games/poker/strength.h"

namespace croupier::poker {

// It takes from one to seven cards.
Strength best_hand(std::span<const Card> cards);

// The exact equity against these hands, over every way to complete the board.
double equity(std::span<const Card> hand, std::span<const Card> board,
              std::span<const std::vector<Card>> rivals);

// An estimate of the equity against that many random hands.
double equity(std::span<const Card> hand, std::span<const Card> board, int rivals, int samples,
              Random& random);

}  // namespace croupier::poker
