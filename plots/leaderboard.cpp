#include <algorithm>

#include <fmt/format.h>

#include "croupier/engine/support/display.h"
#include "croupier/engine/support/files.h"
#include "croupier/framework/error.h"
#include "croupier/plots/draw/gallery.h"
#include "croupier/plots/page/labels.h"
#include "croupier/plots/report.h"
#include "croupier/plots/sections/sections.h"
#include "croupier/tournaments/results/findings.h"
#include "croupier/tournaments/results/versions.h"

namespace croupier {
namespace plots {
namespace {

constexpr std::string_view kLeaderboardMark = "<!-- A leaderboard, written by croupier. -->\n";
constexpr std::size_t kMostChartedBoards = 6;

// A variant's name repeats what it sweeps, which may be a seed or a bot's command. A rule may hold a path
// too, so only numbers, flags and single words pass.
std::string public_name(const Results& results, std::size_t index) {
  const VariantResult& variant = results.variants[index];
  const auto is_harmless = [&](const Field& field) {
    return std::ranges::count(results.swept, field.name) == 0 ||
           ((field.name.starts_with("rules.") || field.name == "seats") && !field.value.is_list() &&
            !field.value.is_map() && field.value.show().find_first_of("/\\") == std::string::npos);
  };
  if (std::ranges::all_of(variant.values, is_harmless)) return variant.name;
  return fmt::format("{} {}", variant.group.empty() ? "Variant" : variant.group, index + 1);
}

// The sections below get only what is copied here, so a new field of the results stays private.
Results public_part(const Results& results) {
  Results open{.complete = results.complete,
               .name = results.name,
               .game = results.game,
               .confidence = results.confidence,
               .measure = results.measure,
               .score_unit = results.score_unit,
               .agents = results.agents,
               .lower_is_better = results.lower_is_better,
               .teams = results.teams,
               .cooperative = results.cooperative};
  for (const CodeName& code : results.mixed) {  // A part may be a path.
    if (std::ranges::count(open.mixed, code.owner, &CodeName::owner) == 0) open.mixed.push_back({code.owner});
  }
  for (const Disqualification& dropped : results.disqualified) open.disqualified.push_back({dropped.agent});
  for (const VariantResult& variant : results.variants) {
    VariantResult& copy =
        open.variants.emplace_back(VariantResult{.name = public_name(results, open.variants.size()),
                                                 .games = variant.games,
                                                 .unfinished = variant.unfinished,
                                                 .forfeits = variant.forfeits,
                                                 .standings = variant.standings,
                                                 .pairs = variant.pairs,
                                                 .seats = variant.seats,
                                                 .rating_notes = variant.rating_notes,
                                                 .cycle = variant.cycle,
                                                 .ranks_adjusted = variant.ranks_adjusted,
                                                 .zero_sum = variant.zero_sum});
    for (Standing& standing : copy.standings) {
      for (ForfeitSummary& forfeit : standing.forfeit_causes) forfeit = {forfeit.cause, forfeit.count};
    }
  }
  return open;
}

void add_forfeits(Report& report, const VariantResult& variant) {
  Table table{{"Agent", "Cause", "Games"}};
  for (const Standing& standing : variant.standings) {
    for (const ForfeitSummary& forfeit : standing.forfeit_causes)
      table.rows.push_back({report.name(standing.agent), forfeit.cause, show_count(forfeit.count)});
  }
  if (table.rows.empty()) return;
  report.page.heading("Forfeits");
  report.page.add(render(table));
}

void add_board(Report& report, const VariantResult& variant) {
  if (variant.games <= 0) return;
  if (variant.unfinished > 0)
    report.page.note("Games that reached the cap: " + unfinished_share(variant) + ".");
  add_standings(report, variant);
  add_forfeits(report, variant);
  add_ratings(report, variant);
  add_head_to_head(report, variant);
}

}  // namespace

Page compose_leaderboard(const Results& all) {
  const Results results = public_part(all);
  Report report{results, Palette(results)};
  Page& page = report.page;
  const bool lone = results.variants.size() == 1;
  page.add(element("h1", results.name));
  if (lone) page.add(element("p", answer(results, results.variants.front()), "answer"));
  page.note(fmt::format("{} played {}. Ranges and ± figures are {}.",
                        count_of(std::ssize(results.agents), "agent"), results.game, intervals(results)));
  if (!results.complete)
    page.add(element("p", "The run was interrupted: these results are incomplete.", "warning"));
  if (!results.mixed.empty()) page.add(element("p", mixture_in_words(results.mixed), "warning"));
  for (const Disqualification& dropped : results.disqualified)
    page.add(element("p", dropped.agent + " could not play, and was disqualified.", "warning"));
  for (std::size_t i = 0; i < results.variants.size(); ++i) {
    const VariantResult& variant = results.variants[i];
    if (!lone) open_variant(report, i, i < kMostChartedBoards, i == 0 ? Fold::kOpen : Fold::kClosed);
    add_board(report, variant);
    if (!lone) page.close_fold();
  }
  return std::move(page);
}

}  // namespace plots

std::filesystem::path write_leaderboard(const Results& results, const std::filesystem::path& folder,
                                        const StopFlag* stop) {
  if (std::filesystem::exists(folder) && !std::filesystem::is_directory(folder))
    throw InputError(folder.string(), "this is a file; name the folder that is to hold index.html");
  std::filesystem::path path = folder / "index.html";
  if (std::filesystem::exists(std::filesystem::symlink_status(path)) &&
      !file_starts_with(path, plots::kLeaderboardMark))
    throw InputError(
        path.string(),
        "this would replace a file that croupier did not write; move it, or name another folder");
  const plots::Page board = plots::compose_leaderboard(results);
  const std::string page = board.render(results.name, plots::draw_svgs(board.charts(), stop));
  std::filesystem::create_directories(folder);
  write_file(path, std::string(plots::kLeaderboardMark) + page);
  return path;
}

}  // namespace croupier
