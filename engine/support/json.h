// Values as JSON.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "croupier/framework/value.h"

namespace croupier {

// Writes a document piece by piece, so that a large one need not be a Value first.
class JsonWriter {
 public:
  explicit JsonWriter(bool indented) : indented_(indented) {}

  // Each starts a list or a map, which `close` ends. Pass `nests` if it holds lists or maps; an indented
  // document then gives each of its items a line.
  void open_list(bool nests) { open("[]", nests); }
  void open_map(bool nests) { open("{}", nests); }
  void close();

  void name(std::string_view name);  // Of the next value in a map.
  void write(const Value& value);

  std::string take() { return std::move(text_); }

 private:
  struct Level {
    char closer = 0;
    bool breaks = false;
    bool empty = true;
  };

  void open(std::string_view brackets, bool nests);
  void begin_item();
  void write_text(std::string_view text);

  bool indented_;
  bool named_ = false;
  std::vector<Level> levels_;
  std::string text_;
};

// On one line, or indented.
std::string to_json(const Value& value, bool indented = false);

// For a document too large to hold as a Value. The list at a path such as "variants.matches" stays empty, and
// its reader gets each item as it is parsed.
using ItemReaders = std::map<std::string, std::function<void(const Value&)>>;

// Throws InputError at `place`.
Value parse_json(const std::string& place, std::string_view text, const ItemReaders& readers = {});

}  // namespace croupier
