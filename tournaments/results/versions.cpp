#include "croupier/tournaments/results/versions.h"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "croupier/engine/support/fields.h"
#include "croupier/framework/text.h"

namespace croupier {
namespace {

Versions::Digests digests_of_bots(const Versions& versions) {
  Versions::Digests digests;
  for (const Field& bot : versions.bots) digests[{owner_of_bot(bot.name), "the files"}] = bot.value.show();
  return digests;
}

Value name_to_value(const CodeName& name) { return Value::Map{{"owner", name.owner}, {"part", name.part}}; }

CodeName read_code_name(const Value& stored) {
  return {required_field(stored, "owner", "a part of the code").text(),
          required_field(stored, "part", "a part of the code").text()};
}

}  // namespace

std::vector<CodeEdit> edits_between(const Versions& before, const Versions& after) {
  const bool by_part = !before.parts.empty() && !after.parts.empty();
  const Versions::Digests earlier = by_part ? before.parts : digests_of_bots(before);
  const Versions::Digests later = by_part ? after.parts : digests_of_bots(after);
  std::set<std::string> owners;
  for (const auto& [name, digest] : later) owners.insert(name.owner);
  std::vector<CodeEdit> edits;
  for (const auto& [name, digest] : earlier) {
    const std::string now = later.contains(name) ? later.at(name) : "";  // A deleted file is an edit too.
    if (owners.contains(name.owner) && now != digest) edits.push_back({name, digest, now});
  }
  return edits;
}

std::vector<CodeName> names_edited(const Versions& before, const Versions& after) {
  std::vector<CodeName> names;
  std::ranges::transform(edits_between(before, after), std::back_inserter(names), &CodeEdit::name);
  return names;
}

std::string owner_of_bot(const std::string& agent) { return "the bot " + agent; }

std::string in_words(const std::vector<CodeName>& names) {
  constexpr std::size_t kMostNamed = 10;
  std::vector<std::string> words;
  for (const auto& [owner, part] : names) {
    if (words.size() == kMostNamed) return fmt::format("{} and more", join(words, ", "));
    words.push_back(printable(part.empty() ? owner : fmt::format("{} of {}", part, owner)));
  }
  if (words.size() < 2) return join(words, "");
  return fmt::format("{} and {}", join({words.begin(), words.end() - 1}, ", "), words.back());
}

std::string mixture_in_words(const std::vector<CodeName>& mixed) {
  return fmt::format("These results mix games from different versions of {}.", in_words(mixed));
}

Value names_to_value(const std::vector<CodeName>& names) {
  Value::List stored;
  std::ranges::transform(names, std::back_inserter(stored), name_to_value);
  return stored;
}

std::vector<CodeName> read_code_names(const Value& stored) {
  std::vector<CodeName> names;
  std::ranges::transform(stored.list(), std::back_inserter(names), read_code_name);
  return names;
}

Value digests_to_value(const Versions::Digests& digests) {
  Value::List stored;
  for (const auto& [name, digest] : digests) stored.emplace_back(name_to_value(name)).set("digest", digest);
  return stored;
}

Versions::Digests read_digests(const Value& stored) {
  Versions::Digests digests;
  for (const Value& part : stored.list())
    digests[read_code_name(part)] = required_field(part, "digest", "a part of the code").text();
  return digests;
}

}  // namespace croupier
