// The way to one value of a tournament file, as `variants`, `sweep` and `--set` write it:
// agents.Bob.params.attack
#pragma once

#include <string>
#include <vector>

#include "croupier/tournaments/spec/setup.h"

namespace croupier {

class Path {
 public:
  // An agent's name may hold dots, so a path is read against the document, whose agents are spelled out.
  // Throws InputError at `place` unless it starts with one of `top_keys`.
  Path(const std::string& text, const std::string& place, const Value& document,
       const std::vector<std::string>& top_keys);

  std::string text() const;
  std::string label() const;  // Without `rules`, `agents` and `params`: Bob.attack
  const std::string& top_key() const { return steps_.front(); }
  bool is_agent_key(const std::string& agent, std::string_view key) const;
  bool overlaps(const Path& other) const;  // One of the two leads into the other.

  // Null if the document has nothing there.
  Value get(const Value& document) const;

  // A step into a default or a short form, as in `reaction.mean` on `reaction: 200ms`, spells that out first.
  // A new `type` keeps only those of an agent's parameters that it has too.
  void set(Value& document, const Value& value, const Context& context) const;

 private:
  // Follows the first `count` steps. Null where the way ends early.
  const Value* find(const Value& document, std::size_t count) const;

  std::vector<std::string> steps_;
  std::string place_;
};

}  // namespace croupier
