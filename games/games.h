// The games that ship with croupier.
#pragma once

namespace croupier {

class Registry;

void add_war(Registry& registry);
void add_heart_attack(Registry& registry);
void add_uno(Registry& registry);
void add_video_poker(Registry& registry);
void add_holdem(Registry& registry);
void add_spades(Registry& registry);
void add_blackjack(Registry& registry);

inline void add_games(Registry& registry) {
  add_war(registry);
  add_heart_attack(registry);
  add_uno(registry);
  add_video_poker(registry);
  add_holdem(registry);
  add_spades(registry);
  add_blackjack(registry);
}

}  // namespace croupier
