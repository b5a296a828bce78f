// Makes a tournament in memory, shows its progress, stops it, resumes it, and draws the report.
#include <iostream>

#include <croupier/api/croupier.h>

int main() try {
  using namespace croupier;
  const Tournament tournament = load(Source::value(
      Value::Map{{"game", "uno"}, {"games", 1'000'000}, {"agents", Value::List{"greedy", "random"}}}));

  StopFlag stop;
  RunOptions options{.threads = 1, .out = "results/paused", .start = Start::kForce, .stop = &stop};
  options.on_progress = [&](const Progress& progress) {
    std::cerr << '\r' << progress.games << " of " << progress.total << " games";
    if (progress.games > progress.total / 10) stop.raise();
  };
  const Run first = run(tournament, options);
  std::cout << "\nStopped after " << first.games << " games.\n";

  const Run second = run(tournament, {.out = options.out, .start = Start::kResume});
  std::cout << "Played " << second.games << " more.\n" << summary(second.results);
  std::cout << "The report is " << draw_report(*options.out) << ".\n";
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
