// The readers of what other programs send.
#include <sstream>

#include "croupier/agents/external/seat.h"
#include "croupier/games/uno/questions.h"
#include "croupier/tests/fuzz/reading.h"
#include "croupier/web/sitting.h"

namespace croupier::fuzz {

void bot_reply(std::string_view input) {
  const QuestionKind kind{.name = uno::Turn::kName, .action_name = &uno::Turn::action_name};
  const Question question{&kind, Seat{}, {uno::kDraw, uno::play(uno::kWild), kPass}};
  try {
    require(question.legal.contains(external::read_reply(input, question).action),
            "an illegal action was taken");
  } catch (const Forfeit& forfeit) {
    require(std::string_view(forfeit.what()).size() < 1000, "a bot's words are quoted at any length");
  }
}

// The first byte picks the game, and each line is a message.
void browser(std::string_view input) {
  static const auto kTables = [] {
    std::vector<OpenTable> tables;
    for (const char* yaml :
         {"{game: uno, agents: [greedy], rules: {hand_size: 2, jump_in: on, uno_call: on, seven_zero: on}}",
          "{game: war, agents: [random], rules: {concede: on}}",
          "{game: heart_attack, agents: [gambler], rules: {blind_slaps: on}}",
          "{game: video_poker, agents: [simple], rules: {hands: 3, max_bet: 5}}",
          "{game: holdem, seats: 3, agents: [caller], rules: {hands: 2}}", "{game: spades, agents: [steady]}",
          "{game: blackjack, agents: [basic], rules: {rounds: 3, max_bet: 9, chips: 12, surrender: on}}",
          "{game: video_poker, agents: [simple]}"}) {
      tables.emplace_back(Source::text(yaml), 1);
    }
    return tables;
  }();
  if (input.empty()) return;
  web::Sitting sitting(kTables[static_cast<unsigned char>(input.front()) % kTables.size()]);
  const auto send = [&](const std::string& body) {
    return web::respond(sitting, {"POST", "/table", body}).body;
  };
  std::istringstream lines{std::string(input.substr(1))};
  for (std::string line; std::getline(lines, line);) {
    const std::string before = send(R"({"type": "open"})");
    try {
      send(line);
    } catch (const web::Refusal&) {
      require(send(R"({"type": "open"})") == before, "a refused message changed the game");
    }
  }
}

}  // namespace croupier::fuzz
