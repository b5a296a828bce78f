#include "croupier/agents/agents.h"

#include "croupier/agents/blackjack/players.h"
#include "croupier/agents/external/external.h"
#include "croupier/agents/generic/ismcts.h"
#include "croupier/agents/generic/learned.h"
#include "croupier/agents/generic/random_agent.h"
#include "croupier/agents/generic/solved.h"
#include "croupier/agents/heart_attack/diffusion.h"
#include "croupier/agents/heart_attack/gambler.h"
#include "croupier/agents/heart_attack/reflex.h"
#include "croupier/agents/holdem/fixed.h"
#include "croupier/agents/holdem/odds.h"
#include "croupier/agents/spades/steady.h"
#include "croupier/agents/uno/expert.h"
#include "croupier/agents/uno/greedy.h"
#include "croupier/agents/video_poker/basic.h"
#include "croupier/agents/video_poker/simple.h"
#include "croupier/agents/war/pickup.h"
#include "croupier/framework/registry.h"

namespace croupier {

void add_agents(Registry& registry) {
  registry.add_agent<EveryGame, RandomAgent>("random", "picks evenly among the legal actions");
  registry.add_agent<EveryGame, Ismcts>("ismcts", "searches games that it imagines from what it sees");
  registry.add(learned_type());
  registry.add(solved_type());
  registry.add(external::agent_type());

  registry.add_agent<war::War, war::Pickup>("pickup", "picks up the pot in one order, and may concede wars");

  using heart_attack::HeartAttack;
  registry.add_agent<HeartAttack, heart_attack::Reflex>(
      "reflex", "slaps the matches that it notices, and sometimes errs");
  registry.add_agent<HeartAttack, heart_attack::Gambler>(
      "gambler", "a reflex that also slaps blind when a match is likely");
  registry.add_agent<HeartAttack, heart_attack::Diffusion>("diffusion",
                                                           "gathers noisy evidence until it is sure enough");

  using video_poker::VideoPoker;
  registry.add_agent<VideoPoker, video_poker::Optimal>("optimal",
                                                       "takes the hold with the highest exact expectation");
  registry.add_agent<VideoPoker, video_poker::Simple>("simple",
                                                      "follows a short list that a person could learn");
  registry.add_agent<VideoPoker, video_poker::KeepMade>(
      "keep_made", "keeps a straight or a flush, or else matching ranks");
  registry.add_agent<VideoPoker, video_poker::StandPat>("stand_pat", "holds all five cards");

  registry.add_agent<uno::Uno, uno::Greedy>("greedy", "plays the card whose weights add up highest");
  registry.add_agent<uno::Uno, uno::Expert>(
      "expert", "counts cards, plans its turn, and weighs the position that it leaves");

  using holdem::Holdem;
  registry.add_agent<Holdem, holdem::Caller>("caller", "always calls");
  registry.add_agent<Holdem, holdem::Raiser>("raiser",
                                             "makes the least raise when it may, and otherwise calls");
  registry.add_agent<Holdem, holdem::Folder>("folder", "folds whenever it may");
  registry.add_agent<Holdem, holdem::Odds>("odds", "estimates its equity, and bets by the pot odds");

  registry.add_agent<spades::Spades, spades::Steady>(
      "steady", "bids its likely tricks, covers its partner's nil, and shuns bags");

  using blackjack::Blackjack;
  registry.add_agent<Blackjack, blackjack::Basic>("basic",
                                                  "plays the best chart for the rules, and bets the least");
  registry.add_agent<Blackjack, blackjack::Mimic>("mimic", "plays as the dealer does");
  registry.add_agent<Blackjack, blackjack::Counter>("counter",
                                                    "plays the chart, and bets by the Hi-Lo count");
}

}  // namespace croupier
