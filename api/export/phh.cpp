#include "croupier/api/export/phh.h"

#include <fmt/format.h>

#include "croupier/engine/support/json.h"

namespace croupier::detail {
namespace {

// Such as "AsTh".
std::string phh_cards(std::span<const Card> cards) {
  std::string text;
  for (const Card card : cards) text += rank_name(card.rank()) + "cdhs"[static_cast<int>(card.suit())];
  return text;
}

}  // namespace

// Names are printable, and JSON quotes such a text as TOML does.
PhhWriter::PhhWriter(const std::string& tournament, Drafts::Append append)
    : tournament_(to_json(tournament)), append_(std::move(append)) {}

void PhhWriter::begin_game(const GameId& id, const AnyGame& game, const std::vector<std::string>& agents) {
  if (std::exchange(game_, &game) != &game) options_of(rules_).apply(game.rules(), "rule");
  game_id_ = id.text();
  hands_in_game_ = 0;
  names_.clear();
  for (const std::string& agent : agents) names_.push_back(to_json(agent));
}

void PhhWriter::hear(const TraceEntry& event) {
  const std::string_view what = event.event;
  const Seat seat = event.seat.value_or(Seat());
  const Chips chips = event.get<Chips>("chips").value_or(0);
  if (const auto cards = event.get<holdem::HoleCards>("hand"))
    return what == "shows" ? show_cards() : deal(seat, *cards);
  if (const auto board = event.get<holdem::Board>("board")) return turn_up(*board);
  if (const auto amount = event.get<Chips>("amount")) {
    put_in(seat, *amount - players_[seat].bet);
    act(seat, fmt::format("cbr {}", *amount));
  } else if (what == "calls" || what == "checks") {
    put_in(seat, chips);
    act(seat, "cc");
  } else if (what == "folds") {
    hand_.in_hand.erase(seat);
    act(seat, "f");
  } else if (what == "posts the small blind") {
    put_in(hand_.small_blind = seat, chips);
  } else if (what == "posts the big blind") {
    put_in(seat, chips);
    seat_players(seat);
  } else if (what == "posts the ante") {
    players_[seat].stack -= chips;
  } else if (what == "antes for the table") {
    players_[seat].stack -= hand_.table_ante = chips;
  } else if (what == "takes back" || what == "wins") {
    players_[seat].stack += chips;
    hand_.won |= what == "wins";
  } else if (what == "forfeits") {
    act(fmt::format("# Seat {} forfeits, and random play stands in for it.", seat.number()));
  }
}

void PhhWriter::deal(Seat seat, const holdem::HoleCards& cards) {
  if (hand_.won) end_hand();
  const Chips stack = rules_.freezeout && hands_in_game_ > 0 ? players_[seat].stack : rules_.stack_of(seat);
  players_[seat] = {.opening_stack = stack, .stack = stack, .cards = phh_cards(cards.cards)};
  hand_.dealt_in.insert(seat);
  hand_.in_hand.insert(seat);
}

void PhhWriter::seat_players(Seat big_blind) {
  Seat seat = hand_.dealt_in.size() == 2 ? big_blind : hand_.small_blind;
  for (int number = 1; number <= hand_.dealt_in.size(); ++number, seat = hand_.dealt_in.after(seat)) {
    players_[hand_.order.emplace_back(seat)].number = number;
    act(fmt::format("d dh p{} {}", number, players_[seat].cards));
  }
}

// Once nobody can bet any more, the format has the hands shown before the rest of the board.
void PhhWriter::turn_up(const holdem::Board& board) {
  int can_bet = 0;
  for (const Seat seat : hand_.in_hand) can_bet += players_[seat].stack > 0 ? 1 : 0;
  if (can_bet < 2) show_cards();
  for (const Seat seat : hand_.order) players_[seat].bet = 0;
  act("d db " + phh_cards(board.cards().subspan(std::exchange(hand_.board, board.face_up))));
}

void PhhWriter::show_cards() {
  if (std::exchange(hand_.shown, true)) return;
  for (const Seat seat : hand_.order) {
    if (hand_.in_hand.contains(seat)) act(seat, "sm " + players_[seat].cards);
  }
}

void PhhWriter::put_in(Seat seat, Chips chips) {
  players_[seat].stack -= chips;
  players_[seat].bet += chips;
}

void PhhWriter::act(std::string_view action) {
  fmt::format_to(std::back_inserter(hand_.actions), "{}\"{}\"", hand_.actions.empty() ? "" : ", ", action);
}

void PhhWriter::act(Seat seat, std::string_view action) {
  act(fmt::format("p{} {}", players_[seat].number, action));
}

// The format has no code for pot-limit hold'em, each of whose hands is also one of no-limit. It lists the
// blinds and the antes as if the small blind came first, even for two players.
void PhhWriter::end_hand() {
  const Hand hand = std::exchange(hand_, {});
  if (!hand.won) return;
  const holdem::Stakes stakes = rules_.stakes_after(hands_in_game_++);
  std::string text;
  const auto out = std::back_inserter(text);
  const auto list = [&](std::string_view name, const auto& item_of) {
    fmt::format_to(out, "{} = [", name);
    for (std::size_t i = 0; i < hand.order.size(); ++i)
      fmt::format_to(out, "{}{}", i > 0 ? ", " : "", item_of(i, hand.order[i]));
    text += "]\n";
  };
  const bool limit = rules_.betting == holdem::Betting::kLimit;
  fmt::format_to(out, "[{}]\nvariant = \"{}\"\nante_trimming_status = {}\n", ++hands_, limit ? "FT" : "NT",
                 hand.table_ante == 0);
  list("antes", [&](std::size_t i, Seat) { return stakes.ante + (i == 1 ? hand.table_ante : 0); });
  list("blinds_or_straddles", [&](std::size_t i, Seat) {
    return i == 0 ? stakes.small_blind : i == 1 ? stakes.big_blind : 0;
  });
  limit ? fmt::format_to(out, "small_bet = {}\nbig_bet = {}\n", stakes.big_blind, 2 * stakes.big_blind)
        : fmt::format_to(out, "min_bet = {}\n", stakes.big_blind);
  list("starting_stacks", [&](std::size_t, Seat seat) { return players_[seat].opening_stack; });
  fmt::format_to(out, "actions = [{}]\nevent = {}\nhand = {}\nseat_count = {}\n", hand.actions, tournament_,
                 hands_, game_->seats());
  list("seats", [&](std::size_t, Seat seat) { return seat.number(); });
  list("players", [&](std::size_t, Seat seat) { return std::string_view(names_[seat.index()]); });
  list("finishing_stacks", [&](std::size_t, Seat seat) { return players_[seat].stack; });
  fmt::format_to(out, "_game = \"{}\"\n{}\n", game_id_,
                 rules_.betting == holdem::Betting::kPotLimit ? "_betting = \"pot_limit\"\n" : "");
  append_(text);
}

}  // namespace croupier::detail
