// The user's code that a tournament runs: its plugins, its bots, and the games and agents of a script.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "croupier/tournaments/results/versions.h"
#include "croupier/tournaments/spec/reader.h"

namespace croupier {

class Code {
 public:
  enum class Scope : std::uint8_t { kAll, kFiles };  // The second has only the plugins' and bots' programs.

  // Reads the code as it is now. Do that before any game is played, since playing may change its data.
  explicit Code(const Spec& spec, Scope scope = Scope::kAll);

  Versions versions() const;

  // Leaves out the data that has changed since, which is the run's own output, such as a log.
  void forget_outputs();

  // A bot's files are read again by each of its processes, so an edit during the run takes effect.
  std::vector<CodeName> edited_bots() const;

 private:
  struct Part {
    CodeName name;
    std::filesystem::path file;
    std::function<std::string()> digest_now{};  // An object in memory has this in place of a file.
    bool is_data = false;
    bool of_bot = false;
    std::string digest{};
    std::filesystem::file_time_type written{};
  };

  void add_program(const std::string& owner, const std::filesystem::path& file, const std::string& name);
  void add(Part file);

  std::vector<Part> parts_;
  Value::Map bots_;
};

// Packs a tournament for another process that is to play it, with its agents' weights, and with hashes of the
// plugins' and the bots' files.
std::string pack_for_helpers(const Spec& spec);

// Throws std::runtime_error if this process finds other files. The registry must outlive the spec.
Spec unpack_as_helper(std::string_view packed, Registry& registry);

}  // namespace croupier
