// Builds a Value from the events of the YAML or the JSON parser.
//
// The libraries' own trees accept duplicate keys and alias cycles, do not merge `<<`, and put no limit on
// what aliases expand to. This one refuses or handles each of those, and gives every value its place.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "croupier/framework/value.h"
#include "croupier/tournaments/spec/slips.h"
#include "croupier/tournaments/spec/source_text.h"

namespace croupier {

// Within a map, keys and values alternate. An offset counts bytes of the source. Throws InputError.
class TreeBuilder {
 public:
  using Anchor = std::size_t;  // Zero stands for none.

  explicit TreeBuilder(const SourceText& source) : source_(&source) {}

  void add_null(std::size_t offset, Anchor anchor = 0);
  void add_text(std::size_t offset, const std::string& text, Anchor anchor = 0);
  void add_alias(std::size_t offset, Anchor anchor);
  void add_merge_key(std::size_t offset);
  void open(std::size_t offset, Value empty_list_or_map, Anchor anchor = 0);
  void close();

  bool in_list() const { return !open_.empty() && open_.back().value.is_list(); }
  bool expects_key() const { return !open_.empty() && !in_list() && !open_.back().key; }

  Value take();

 private:
  struct Open {
    Value value;
    Anchor anchor = 0;
    std::optional<Value> key{};  // The key that waits for its value.
    bool merging = false;        // That key is `<<`.
    std::set<std::string> names{};
    Value::Map merged{};
    CommaWatch commas{};
  };

  void count_against_limits(const Value& value, std::size_t depth, const std::string& place);
  Value placed(Value value, std::size_t offset);
  void add(Value value, Anchor anchor);
  void set_root(Value document);

  const SourceText* source_;
  std::vector<Open> open_;
  std::map<Anchor, Value> anchors_;
  Value root_;
  std::size_t values_ = 0;
  std::size_t bytes_ = 0;
};

// Gives the same tree as the YAML reader, or nothing if the text is not a JSON object. Throws InputError.
std::optional<Value> read_json_file(const SourceText& source);

// JSON escapes an emoji as two halves, which yaml-cpp refuses. A generated file stops being JSON once
// somebody adds a comment or a trailing comma, and this keeps it readable as YAML.
SourceText with_json_escapes_decoded(const SourceText& source);

}  // namespace croupier
