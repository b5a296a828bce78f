#include "croupier/tournaments/store/code.h"

#include <algorithm>
#include <map>
#include <set>

#include "croupier/engine/script.h"
#include "croupier/engine/support/display.h"
#include "croupier/engine/support/files.h"
#include "croupier/engine/support/json.h"
#include "croupier/tournaments/store/imports.h"
#include "croupier/tournaments/store/packing.h"

namespace croupier {
namespace {

namespace fs = std::filesystem;

fs::file_time_type time_written(const fs::path& file) {
  std::error_code gone;
  return fs::last_write_time(file, gone);
}

// Calls `visit` once for each bot, and once more for each variant that gives it other parameters.
void for_each_bot(const Spec& spec, const std::function<void(const Member&)>& visit) {
  std::set<std::string> seen;
  for (const Member* bot : bots_among(spec.members())) {
    if (seen.insert(bot->name + bot->strategy.params.show()).second) visit(*bot);
  }
}

fs::path home_of(const Member& bot, const Spec& spec) {
  return (spec.folder / bot.strategy.params.find("dir")->text()).lexically_normal();
}

Value::Map hash_commands(const Spec& spec) {
  std::map<std::string, std::uint64_t> hashes;
  for_each_bot(spec, [&](const Member& bot) {
    std::uint64_t hash = 0;
    for (const Value& word : bot.strategy.params.find("command")->list()) {
      if (const auto file = hash_file(home_of(bot, spec) / word.text()))
        hash = detail::scramble(hash + *file);
    }
    hashes[bot.name] = detail::scramble(hashes[bot.name] + hash);
  });
  Value::Map named;
  for (const auto& [name, hash] : hashes) named.push_back({name, in_hex(hash)});
  return named;
}

}  // namespace

Code::Code(const Spec& spec, Scope scope) : bots_(hash_commands(spec)) {
  for (const Value& plugin : spec.filled.find("plugins")->list()) {
    const fs::path file = (spec.folder / plugin.text()).lexically_normal();
    add_program("the plugin " + file.filename().string(), file, "");
  }
  for_each_bot(spec, [&](const Member& bot) {
    const fs::path home = home_of(bot, spec);
    std::set<fs::path> files;
    for (const Value& word : bot.strategy.params.find("command")->list())
      add_named_by_command(word.text(), home, files);
    for (const fs::path& file : files)
      add({.name = {owner_of_bot(bot.name), file.lexically_proximate(home)}, .file = file, .of_bot = true});
  });
  if (scope == Scope::kFiles) {
    std::erase_if(parts_, [](const Part& part) { return part.is_data; });
    return;
  }
  for (const Member* member : spec.members()) {
    if (member->weights)
      parts_.push_back(
          {.name = {"the agent " + member->name, "the weights"}, .digest = member->weights->digest});
  }
  for (const auto& [owner, script] : spec.scripts()) {
    for (const CodePart& part : script->parts()) {
      if (part.digest) {
        parts_.push_back({{owner, part.name}, {}, part.digest, part.is_data, false, part.digest()});
      } else if (!script->is_plugin() || std::ranges::count(parts_, part.file, &Part::file) == 0) {
        add_program(owner, part.file, part.name);
      }
    }
  }
}

// `name` is what messages call the file itself.
void Code::add_program(const std::string& owner, const fs::path& file, const std::string& name) {
  std::set<fs::path> files;
  add_with_imports(file, file.parent_path(), files);
  for (const fs::path& each : files)
    add({{owner, each == file ? name : each.lexically_proximate(file.parent_path()).string()}, each});
}

void Code::add(Part file) {
  if (std::ranges::any_of(parts_,
                          [&](const Part& had) { return had.name == file.name && had.file == file.file; }))
    return;
  file.is_data = !is_code(file.file);
  file.written = time_written(file.file);
  file.digest = in_hex(hash_file(file.file).value_or(0));
  parts_.push_back(std::move(file));
}

// Parts can share a name, as when variants run a bot from different folders.
Versions Code::versions() const {
  Versions versions{.bots = bots_};
  for (const Part& part : parts_) versions.parts[part.name] += part.digest;
  return versions;
}

void Code::forget_outputs() {
  std::erase_if(parts_, [](const Part& part) {
    return part.is_data &&
           (part.digest_now ? part.digest_now() != part.digest : time_written(part.file) != part.written);
  });
}

std::vector<CodeName> Code::edited_bots() const {
  std::vector<CodeName> edited;
  for (const Part& part : parts_) {
    if (part.of_bot && !part.is_data && in_hex(hash_file(part.file).value_or(0)) != part.digest)
      edited.push_back(part.name);
  }
  return edited;
}

std::string pack_for_helpers(const Spec& spec) {
  const Value files = digests_to_value(Code(spec, Code::Scope::kFiles).versions().parts);
  Texts parts{to_json(spec.filled), spec.folder.string(), to_json(files)};
  std::set<std::string> sent;
  for (const Member* member : spec.members()) {
    if (const Weights* weights = member->weights.get())
      parts.insert(parts.end(), {weights->digest, sent.insert(weights->digest).second ? weights->bytes : ""});
  }
  return pack(parts);
}

Spec unpack_as_helper(std::string_view packed, Registry& registry) {
  const auto parts = unpack<Texts>(packed);
  Spec spec = read_spec({parse_json("", parts.at(0)), "", parts.at(1)}, {}, registry);
  const std::vector<CodeName> edited = names_edited({read_digests(parse_json("", parts.at(2)))},
                                                    {Code(spec, Code::Scope::kFiles).versions().parts});
  if (!edited.empty()) throw std::runtime_error("this process has another version of " + in_words(edited));
  std::map<std::string, std::shared_ptr<const Weights>> received;
  std::size_t next = 3;
  spec.for_each_member([&](const Variant& variant, Member& member) {
    if (!member.is_prepared()) return;
    std::shared_ptr<const Weights>& weights = received[parts.at(next)];
    if (!weights) weights = member.read_weights(parts.at(next + 1), member.name, *variant.game);
    member.weights = weights;
    next += 2;
  });
  return spec;
}

}  // namespace croupier
