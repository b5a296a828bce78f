// What differs from one run to another: the tournament, and the user's code, known by hashes of its content.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "croupier/tournaments/results/comparison.h"
#include "croupier/tournaments/results/results.h"

namespace croupier {

struct Versions {
  using Digests = std::map<CodeName, std::string>;

  Digests parts{};
  // For each bot by name, one hash of the files that its command names. Version 0.2.0 stored only these.
  Value::Map bots{};
};

struct CodeEdit {
  CodeName name;
  std::string before;
  std::string after;
};

// Lists what both have, with different content. A file that only one of them has is no edit.
std::vector<CodeEdit> edits_between(const Versions& before, const Versions& after);
std::vector<CodeName> names_edited(const Versions& before, const Versions& after);

std::string owner_of_bot(const std::string& agent);

// Names them for a sentence, as in "the plugin agents.py and helper.py of the bot Ann".
std::string in_words(const std::vector<CodeName>& names);

// The sentence with which every output says so, if its games come from more than one version of these.
std::string mixture_in_words(const std::vector<CodeName>& mixed);

// These turn names and digests into JSON values, and back. The readers throw InputError.
Value names_to_value(const std::vector<CodeName>& names);
std::vector<CodeName> read_code_names(const Value& stored);
Value digests_to_value(const Versions::Digests& digests);
Versions::Digests read_digests(const Value& stored);

// The values in which two tournaments differ. Both have every default filled in. Agents are matched by name.
std::vector<Edit> edits_between(const Value& before, const Value& after);

}  // namespace croupier
