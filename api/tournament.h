// Loading a tournament. Everything that can be wrong with it is found here, before any game is played.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "croupier/api/catalog.h"

namespace croupier {

namespace detail {
struct Loaded;
}  // namespace detail

// Where a tournament comes from, and the changes to make to it. Nothing is read until it is loaded.
class Source {
 public:
  static Source file(const std::filesystem::path& path);

  // The example that ships with a built-in game.
  static Source game(const std::string& name);

  // A file if there is one of that name, and otherwise a game's example. This is what the commands take.
  static Source file_or_game(const std::string& name);

  // The content of a tournament file, as YAML or JSON text or as a map. `name` is the tournament's default
  // name, and stands for the file in error messages. Paths in it are relative to the current folder.
  static Source text(const std::string& text, const std::string& name = "tournament");
  static Source value(const Value& map, const std::string& name = "tournament");

  // Changes one value, as `--set PATH=VALUE` does. `value` is YAML. An error about this change starts with
  // `place`, or with the path if that is empty.
  Source& set(const std::string& path, const std::string& value, const std::string& place = {});

 private:
  friend struct detail::Loaded;

  enum class Kind : std::uint8_t { kFile, kGame, kFileOrGame, kText, kValue };
  struct Change {
    std::string path;
    std::string value;
    std::string place;
  };

  Source(Kind kind, std::string name, Value content = {});

  Kind kind_;
  std::string name_;
  Value content_;
  std::vector<Change> changes_;
};

// A valid tournament. It never changes, is cheap to copy, and can be run any number of times.
class Tournament {
 public:
  const std::string& name() const;
  const std::string& game() const;
  std::vector<std::string> agents() const;    // In the order of the file.
  std::vector<std::string> variants() const;  // There is at least one.
  std::int64_t matches() const;
  std::int64_t games() const;
  int trainings() const;        // Those that its `learned` agents need, in a new results folder.
  bool may_stop_early() const;  // If it may, `games` is only the most that it plays.

  // Sentences on rules and metrics that are valid, but unlikely to be what was meant. Results repeat them.
  std::vector<std::string> cautions() const;

  // The tournament file with every default filled in.
  const Value& document() const;

  // The folder that the commands write to by default, such as results/uno.
  std::filesystem::path default_folder() const;

  // ---- For croupier itself; not part of the stable API ----

  explicit Tournament(std::shared_ptr<const detail::Loaded> loaded) : loaded_(std::move(loaded)) {}
  const detail::Loaded& loaded() const { return *loaded_; }
  const GameType& game_type() const;

 private:
  std::shared_ptr<const detail::Loaded> loaded_;
};

// Reads and checks a tournament. This runs the code of any plugins that it names.
Tournament load(const Source& source, Registry registry = built_ins());

}  // namespace croupier
