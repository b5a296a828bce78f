// The expert's features and their weights. docs/games/uno.md says how the weights were set.
#pragma once

#include "croupier/agents/uno/expert.h"

namespace croupier::uno {

struct WeightedFeature {
  const char* name;
  double weight;  // One card fewer in its hand is worth 100.
  const char* help;
};

// In the order of Expert::Feature.
constexpr std::array<WeightedFeature, Expert::kFeatures> kExpertFeatures{{
    {"wilds", 256, "for each wild that it keeps"},
    {"wilds_late", 78, "as `wilds`, divided by the size of its own hand"},
    {"wilds_in_danger", -287, "as `wilds`, divided by the size of its rival's hand"},
    {"wild_fours", 244, "for each wild draw four that it keeps"},
    {"wild_fours_late", -231, "as `wild_fours`, divided by the size of its own hand"},
    {"wild_fours_in_danger", -794, "as `wild_fours`, divided by the size of its rival's hand"},
    {"skips", 126, "for each skip or reverse that it keeps"},
    {"skips_in_danger", -65, "as `skips`, divided by the size of its rival's hand"},
    {"draw_twos", -18, "for each draw two that it keeps"},
    {"draw_twos_in_danger", -389, "as `draw_twos`, divided by the size of its rival's hand"},
    {"backed_attacks", 55, "for each of those attacks with a number of its color to follow it"},
    {"twin_attacks", 145, "for each attack with the same face in another color"},
    {"colors", -96, "for each color in its hand"},
    {"colors_uncovered", -76, "for each color beyond the number of its wilds"},
    {"longest", 6, "for each card of its longest color"},
    {"coverage", -428, "for the share of unseen cards that it could play on without a wild"},
    {"coverage_late", 240, "as `coverage`, divided by the size of its own hand"},
    {"out_next_turn", 3, "if it holds a wild and at most one number"},
    {"turns_left", 16, "for the root of how many numbers it holds"},
    {"follows", 201, "if it holds the color that it leaves"},
    {"follows_late", 89, "as `follows`, divided by the size of its own hand"},
    {"in_color", 3, "for each card that it holds of that color"},
    {"attacks_in_color", -45, "for each attack that it holds of that color"},
    {"stuck", 24, "for the chance that the next seat cannot play"},
    {"stuck_in_danger", 479, "as `stuck`, divided by the size of its rival's hand"},
    {"stuck_late", -13, "as `stuck`, divided by the size of its own hand"},
    {"stuck_and_follows", -25, "as `stuck`, if it holds the color itself"},
    {"favorite", -42, "if it leaves the color that the next seat named"},
    {"left_in_color", -152, "for every ten unseen cards of the color that it leaves"},
    {"left_in_face", 1, "for every ten unseen cards of the face that it leaves"},
    {"inflicted", -106, "for each card that it makes a rival draw"},
    {"inflicted_in_danger", 13, "as `inflicted`, divided by the size of its rival's hand"},
    {"must_draw", 46, "if its own skip leaves it unable to play"},
}};

}  // namespace croupier::uno
