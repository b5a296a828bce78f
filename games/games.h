// The games that ship with croupier.
#pragma once

namespace croupier {

class Registry;

void add_heart_attack(Registry& registry);
void add_uno(Registry& registry);

inline void add_games(Registry& registry) {
  add_heart_attack(registry);
  add_uno(registry);
}

}  // namespace croupier
