// What checkpoints and ranks cost.
#include <fmt/format.h>
#include <unistd.h>

#include "croupier/api/croupier.h"
#include "croupier/engine/support/files.h"
#include "croupier/tests/benchmarks/workbench.h"
#include "croupier/tournaments/run/dispatcher.h"
#include "croupier/tournaments/run/pool.h"
#include "croupier/tournaments/spec/reader.h"
#include "croupier/tournaments/store/checkpoint.h"
#include "croupier/tournaments/store/packing.h"

namespace croupier::bench {
namespace {

template <class Work>
double seconds_of(Work work) {
  const auto began = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
}

// Puts each tally through what rank 0 does with it, and times that.
class MeteredSource final : public BatchSource {
 public:
  explicit MeteredSource(Dispatcher& dispatcher) : dispatcher_(&dispatcher) {}

  std::optional<Batch> take() override { return dispatcher_->take(); }
  void fail(std::exception_ptr error) override { dispatcher_->fail(error); }
  const StopFlag& halted() const override { return dispatcher_->halted(); }
  void give(BatchTally tally) override {
    const std::string message = pack(tally);
    ++batches;
    bytes += static_cast<double>(message.size());
    playing += std::chrono::duration<double>(tally.work).count();
    merging += seconds_of([&] { dispatcher_->give(unpack<BatchTally>(message)); });
  }

  double batches = 0;
  double bytes = 0;
  double playing = 0;
  double merging = 0;

 private:
  Dispatcher* dispatcher_;
};

// A difference of 2% drowns in the noise between two runs, so these costs are timed directly.
void print_costs(Workbench& bench, const std::string& name, const std::string& yaml) {
  constexpr int kThreads = 1000;
  const Command command = bench.run_command(yaml, 1);
  Registry registry = built_ins();
  const Spec spec = read_spec(TournamentFile::read(command[2]), {}, registry);
  Checkpoint state{.ledger = empty_ledger(spec)};
  Dispatcher dispatcher(spec, state.ledger, kThreads);
  MeteredSource source(dispatcher);
  run_workers(spec, source, {});
  dispatcher.rethrow();
  const double saving =
      interleave({[&] {
        return seconds_of([&] { write_file(command[2], encode(state), Durability::kOnDisk); });
      }}).front();
  fmt::print("  {:<16}a checkpoint takes {:.1f} ms, {:.2f}% of the 2 s between two\n", name, saving * 1e3,
             saving / 2 * 100);
  fmt::print(
      "  {:<16}a batch of {:.0f} ms sends {:.0f} bytes and costs rank 0 {:.0f} us: enough for {:.0f} "
      "threads\n",
      "", source.playing / source.batches * 1e3, source.bytes / source.batches,
      source.merging / source.batches * 1e6, source.playing / source.merging);
}

}  // namespace

void bench_long_runs(Workbench& bench) {
  fmt::print("Checkpoints and ranks\n");
  print_costs(bench, "UNO", "{game: uno, games: 2e6, agents: [greedy, random]}");
  print_costs(bench, "Heart Attack",
              read_file(CROUPIER_SOURCE "/tournaments/examples/heart_attack.yaml", 1 << 20) + "games: 6e5\n");
#if defined(CROUPIER_MPI)
  const std::string yaml = "{game: uno, games: 3e6, agents: [greedy, random]}";
  const auto on_two_ranks = [&] {
    Command command = bench.run_command(yaml, 1);
    command.insert(command.begin(),
                   {"mpirun", "--oversubscribe", "--bind-to", "none", "--mca", "pml", "ob1", "--mca", "btl",
                    "self,vader", "--mca", "oob_tcp_if_include", "127.0.0.0/8", "--mca",
                    "btl_vader_single_copy_mechanism", "none", "-n", "2"});
    if (geteuid() == 0) command.insert(command.begin() + 1, "--allow-run-as-root");
    return 3e6 / run_together({command}).seconds;
  };
  const std::vector<double> rates = interleave({on_two_ranks, bench.rate_of(yaml, 3e6, 2)}, 3);
  print_rate("games a second on two ranks", rates[0], "two threads", rates[1]);
#endif
}

}  // namespace croupier::bench
