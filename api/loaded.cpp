#include "croupier/api/detail/loaded.h"

#include "croupier/api/detail/preparation.h"
#include "croupier/framework/error.h"
#include "croupier/tournaments/spec/yaml.h"

namespace croupier {

std::string_view example_file(std::string_view name);  // CMake builds the examples into the library.

namespace {

TournamentFile open_example(const std::string& name, const Registry& registry, Purpose purpose) {
  const GameType& type = registry.game(name);
  const std::string& game = type.name;
  const std::string_view text = example_file(game + (purpose == Purpose::kOneTable ? "_play.yaml" : ".yaml"));
  if (text.empty() || !type.built_in)
    throw InputError("", game + " has no example; write a tournament file for it");
  return {parse_yaml(game, text), game, std::filesystem::current_path(), true};
}

TournamentFile open_file_or_example(const std::string& name, const Registry& registry, Purpose purpose) {
  std::error_code ignored;
  const bool is_file =
      std::filesystem::exists(name, ignored) && !std::filesystem::is_directory(name, ignored);
  if (is_file || name.find_first_of("./") != std::string::npos) return TournamentFile::read(name);
  try {
    return open_example(name, registry, purpose);
  } catch (const InputError& error) {
    if (std::filesystem::exists(name + ".yaml", ignored))
      throw InputError(name, "no such file; did you mean " + name + ".yaml?");
    throw InputError(name, "no such file; as a game's name: " + error.cause());
  }
}

// One rule of the example may give way to a rule of the user's that contradicts it.
Spec read_example(TournamentFile file, const std::vector<Override>& overrides, Registry& registry,
                  Purpose purpose) {
  try {
    return read_spec(file, overrides, registry, purpose);
  } catch (const InputError& error) {
    Value* rules = file.document.find("rules");
    const auto is_blamed = [&](const Field& rule) { return rule.value.place() == error.place(); };
    if (rules == nullptr || std::erase_if(rules->map(), is_blamed) == 0) throw;
  }
  return read_spec(file, overrides, registry, purpose);
}

// A value that was never in a file gets its path as its place, such as "tournament: rules.stacking".
void place_by_path(Value& value, const std::string& place, const char* separator) {
  if (value.place().empty()) value.set_place(place);
  if (value.is_map()) {
    for (Field& field : value.map()) {
      if (field.place.empty()) field.place = place + separator + field.name;
      place_by_path(field.value, field.place, ".");
    }
  } else if (value.is_list()) {
    int number = 0;
    for (Value& item : value.list()) place_by_path(item, place + separator + std::to_string(++number), ".");
  }
}

}  // namespace

namespace detail {

Loaded::Loaded(const Source& source, Registry known, Purpose purpose,
               std::optional<std::uint32_t> default_seed)
    : registry(std::move(known)), place(source.name_) {
  TournamentFile file = open(source, purpose);
  if (default_seed && file.document.is_map() && file.document.find("seed") == nullptr)
    file.document.set("seed", *default_seed);
  std::vector<Override> overrides;
  overrides.reserve(source.changes_.size());
  for (const Source::Change& change : source.changes_)
    overrides.push_back({change.path, change.value, change.place});
  stem = file.stem;
  spec = file.is_example ? read_example(file, overrides, registry, purpose)
                         : read_spec(file, overrides, registry, purpose);
  if (purpose == Purpose::kTournament) check_charts(spec);
  trainings = check_preparations(spec);
}

Loaded::Loaded(const TournamentFile& file, Registry known)
    : registry(std::move(known)), stem(file.stem), spec(read_spec(file, {}, registry)) {}

TournamentFile Loaded::open(const Source& source, Purpose purpose) const {
  const std::string& name = source.name_;
  if (source.kind_ == Source::Kind::kFile) return TournamentFile::read(name);
  if (source.kind_ == Source::Kind::kGame) return open_example(name, registry, purpose);
  if (source.kind_ == Source::Kind::kFileOrGame) return open_file_or_example(name, registry, purpose);
  Value document =
      source.kind_ == Source::Kind::kText ? parse_yaml(name, source.content_.text()) : source.content_;
  place_by_path(document, name, ": ");
  return {std::move(document), name, std::filesystem::current_path()};
}

}  // namespace detail

}  // namespace croupier
