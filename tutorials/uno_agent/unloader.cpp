// An UNO agent that sheds its dearest cards first, but saves its wilds.
#include <croupier/framework/plugin.h>
#include <croupier/games/uno/uno.h>

using namespace croupier;

struct Unloader {
  int wild_worth = -1;
  void declare(Options& options) {
    options.add("wild_worth", wild_worth, {-1, 50}, "points that a wild counts as");
  }

  Action decide(const uno::View& view, const Question& question) const {
    if (question.is<uno::NameColor>()) return uno::name_color(view.hand().longest_color());
    if (question.is<uno::Swap>() || uno::playable(question).empty()) return question.legal.front();
    const auto worth = [&](uno::Card card) { return card.is_wild() ? wild_worth : card.points(); };
    uno::Card best = uno::playable(question).front();
    for (const uno::Card card : uno::playable(question)) best = worth(card) > worth(best) ? card : best;
    return uno::play(best);
  }
};

CROUPIER_PLUGIN(registry) {
  registry.add_agent<uno::Uno, Unloader>("unloader", "sheds its dearest cards first");
}
