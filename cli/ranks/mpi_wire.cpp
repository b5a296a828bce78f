#include "croupier/cli/ranks/mpi_wire.h"

#include <cstdlib>
#include <list>
#include <utility>

#include "croupier/framework/error.h"

#if defined(CROUPIER_MPI)
#include <mpi.h>
#endif

namespace croupier::cli {
namespace {

#if defined(CROUPIER_MPI)
using remote::Message;
using remote::Tag;

class MpiWire final : public remote::Wire {
 public:
  MpiWire() {
    int provided = 0;
    MPI_Init_thread(nullptr, nullptr, MPI_THREAD_SERIALIZED, &provided);
    if (provided < MPI_THREAD_SERIALIZED)
      throw std::runtime_error("this MPI library does not support threads");
    MPI_Comm_rank(MPI_COMM_WORLD, &rank_);
    MPI_Comm_size(MPI_COMM_WORLD, &size_);
  }
  MpiWire(const MpiWire&) = delete;
  MpiWire& operator=(const MpiWire&) = delete;
  ~MpiWire() override {
    for (Outgoing& message : outgoing_) MPI_Wait(&message.request, MPI_STATUS_IGNORE);
    MPI_Finalize();
  }

  int rank() const override { return rank_; }
  int size() const override { return size_; }

  void send(int to, Tag tag, std::string bytes) override {
    if (!std::in_range<int>(bytes.size()))
      throw std::length_error("one deal's records are over MPI's limit of 2 GiB");
    Outgoing& message = outgoing_.emplace_back(Outgoing{std::move(bytes)});
    MPI_Isend(message.bytes.data(), static_cast<int>(message.bytes.size()), MPI_BYTE, to,
              static_cast<int>(tag), MPI_COMM_WORLD, &message.request);
  }

  std::optional<Message> poll() override {
    for (int sent = 1; sent != 0 && !outgoing_.empty();) {
      MPI_Test(&outgoing_.front().request, &sent, MPI_STATUS_IGNORE);
      if (sent != 0) outgoing_.pop_front();
    }
    int arrived = 0;
    MPI_Status status;
    // The first probe may only take a message off the network, for the second to find.
    for (int probe = 0; probe < 2 && arrived == 0; ++probe)
      MPI_Iprobe(MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_COMM_WORLD, &arrived, &status);
    if (arrived == 0) return std::nullopt;
    int size = 0;
    MPI_Get_count(&status, MPI_BYTE, &size);
    Message message{status.MPI_SOURCE, static_cast<Tag>(status.MPI_TAG), std::string(size, '\0')};
    MPI_Recv(message.bytes.data(), size, MPI_BYTE, status.MPI_SOURCE, status.MPI_TAG, MPI_COMM_WORLD,
             MPI_STATUS_IGNORE);
    return message;
  }

 private:
  struct Outgoing {
    std::string bytes;
    MPI_Request request = MPI_REQUEST_NULL;
  };

  int rank_ = 0;
  int size_ = 1;
  std::list<Outgoing> outgoing_;
};
#endif

bool is_set(const char* variable) { return std::getenv(variable) != nullptr; }

// How many copies of this process the launcher says that it started.
std::optional<long> launched_copies() {
  for (const char* variable : {"OMPI_COMM_WORLD_SIZE", "PMI_SIZE", "SLURM_STEP_NUM_TASKS"}) {
    if (const char* count = std::getenv(variable)) return std::strtol(count, nullptr, 10);
  }
  return std::nullopt;
}

[[noreturn]] void refuse_lone_copy(long copies) {
  throw InputError("",
                   "this is one of " + std::to_string(copies) +
                       " tasks that cannot reach each other, and each would play the whole tournament; start "
                       "them with `srun --mpi=pmix` or mpirun, or start one task");
}

}  // namespace

std::unique_ptr<remote::Wire> connect_ranks() {
  const std::optional<long> copies = launched_copies();
  if (copies == 1) return nullptr;
  if (!is_set("OMPI_COMM_WORLD_SIZE") && !is_set("PMIX_RANK") && !is_set("PMI_RANK")) {
    if (copies > 1 && is_set("SLURM_PROCID")) refuse_lone_copy(*copies);
    return nullptr;
  }
#if defined(CROUPIER_MPI)
  auto wire = std::make_unique<MpiWire>();
  if (copies > wire->size()) refuse_lone_copy(*copies);  // The launcher belongs to another MPI library.
  return wire;
#else
  throw InputError("",
                   "an MPI launcher started this croupier, which was built without MPI; build it with `./dev "
                   "build-mpi`, or run it alone");
#endif
}

}  // namespace croupier::cli
