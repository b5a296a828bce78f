#include "croupier/tournaments/spec/yaml.h"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <set>
#include <sstream>

#include <fmt/format.h>
#include <yaml-cpp/emitterstyle.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include "croupier/framework/error.h"
#include "croupier/framework/names.h"
#include "croupier/framework/support/counts.h"
#include "croupier/tournaments/spec/limits.h"
#include "croupier/tournaments/spec/slips.h"
#include "croupier/tournaments/spec/source_text.h"

namespace croupier {
namespace {

// Builds the tree from the parser's events. yaml-cpp's own nodes accept duplicate keys and alias cycles, do
// not merge `<<`, and put no bound on what aliases stand for.
class TreeBuilder final : public YAML::EventHandler {
 public:
  explicit TreeBuilder(const SourceText& source) : source_(&source) {}

  Value take() { return std::move(root_); }

  void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
  void OnDocumentEnd() override {}

  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    Value null = placed({}, mark);
    // An empty value has no position of its own: yaml-cpp gives that of whatever follows.
    if (!open_.empty() && open_.back().key) null.set_place(open_.back().key->place());
    add(std::move(null), anchor);
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& text) override {
    check_scalar(*source_, mark.pos, tag, text);
    if (Open* parent = open_.empty() ? nullptr : &open_.back()) {
      if (tag == "?" && text == "<<" && !parent->key) parent->merging = true;
      if (parent->value.is_list() && !parent->value.list().empty())
        parent->commas.see(*source_, mark.pos, text);
    }
    add(placed(text, mark), anchor);
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto found = anchors_.find(anchor);
    if (found == anchors_.end()) refuse(mark, "this alias stands inside the value that it refers to");
    charge(found->second, open_.size(), source_->place(mark.pos));
    add(found->second, YAML::NullAnchor);
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    open(Value::List{}, mark, anchor);
  }
  void OnSequenceEnd() override { close(); }

  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    open(Value::Map{}, mark, anchor);
  }
  void OnMapEnd() override { close(); }

 private:
  struct Open {
    Value value;
    YAML::anchor_t anchor = YAML::NullAnchor;
    std::optional<Value> key{};  // It waits for its value.
    bool merging = false;        // That key is `<<`.
    std::set<std::string> names{};
    Value::Map merged{};
    CommaWatch commas{};
  };

  [[noreturn]] void refuse(const YAML::Mark& mark, const std::string& cause) const {
    throw InputError(source_->place(mark.pos), cause);
  }

  // Counts a value, and all that it holds, against the limits.
  void charge(const Value& value, std::size_t depth, const std::string& place) {
    if (const auto* text = std::get_if<std::string>(&value.data())) bytes_ += text->size();
    bytes_ += value.place().size();
    if (++values_ > limits::kValues || bytes_ > limits::kExpandedBytes) {
      throw InputError(
          place, fmt::format("with its aliases expanded, the file is over the limit of {} values or {} MiB",
                             show_count(limits::kValues), limits::kExpandedBytes >> 20));
    }
    if (depth > limits::kNesting) {
      throw InputError(place,
                       fmt::format("this is nested deeper than the limit of {} levels", limits::kNesting));
    }
    if (value.is_list()) {
      for (const Value& item : value.list()) charge(item, depth + 1, place);
    } else if (value.is_map()) {
      for (const Field& field : value.map()) {
        bytes_ += field.name.size();
        charge(field.value, depth + 1, place);
      }
    }
  }

  Value placed(Value value, const YAML::Mark& mark) {
    value.set_place(source_->place(mark.pos));
    charge(value, open_.size(), value.place());
    return value;
  }

  void open(Value empty, const YAML::Mark& mark, YAML::anchor_t anchor) {
    open_.push_back({placed(std::move(empty), mark), anchor});
  }

  void close() {
    Open closed = std::move(open_.back());
    open_.pop_back();
    for (Field& field : closed.merged) {
      if (closed.names.insert(field.name).second) closed.value.map().push_back(std::move(field));
    }
    add(std::move(closed.value), closed.anchor);
  }

  void add(Value value, YAML::anchor_t anchor) {
    if (anchor != YAML::NullAnchor) {
      charge(value, 0, value.place());
      anchors_[anchor] = value;
    }
    if (open_.empty()) return set_root(std::move(value));
    Open& parent = open_.back();
    if (parent.value.is_list()) return parent.value.list().push_back(std::move(value));
    if (!parent.key) {
      parent.key = std::move(value);
      return;
    }
    const Value key = *std::exchange(parent.key, std::nullopt);
    if (std::exchange(parent.merging, false)) {
      for (const Value& map : value.is_list() ? value.list() : Value::List{value}) {
        parent.merged.insert(parent.merged.end(), map.map().begin(), map.map().end());
      }
    } else if (parent.names.insert(key.text()).second) {
      parent.value.map().push_back({key.text(), std::move(value), key.place()});
    } else {
      throw InputError(key.place(), fmt::format("duplicate key {}; keep one of them", quote(key.text())));
    }
  }

  void set_root(Value document) {
    if (document.is_null() && !root_.place().empty()) return;
    if (!root_.is_null()) {
      throw InputError(document.place(), "a second YAML document starts here; a file holds one tournament");
    }
    root_ = std::move(document);
  }

  const SourceText* source_;
  std::vector<Open> open_;
  std::map<YAML::anchor_t, Value> anchors_;
  Value root_;
  std::size_t values_ = 0;
  std::size_t bytes_ = 0;
};

std::string explain(const std::string& message) {
  static const std::array<std::pair<std::string_view, std::string_view>, 7> kExplanations{{
      {YAML::ErrorMsg::MAP_VALUE,
       "unexpected colon; check the indentation, and quote any text that holds \": \""},
      {YAML::ErrorMsg::END_OF_MAP,
       "this does not line up with the keys above; check the indentation and any quotes"},
      {YAML::ErrorMsg::END_OF_SEQ,
       "this does not line up with the list above; check the indentation and any quotes"},
      {YAML::ErrorMsg::END_OF_MAP_FLOW, "a { before this point is not closed, or a comma is missing"},
      {YAML::ErrorMsg::END_OF_SEQ_FLOW, "a [ before this point is not closed, or a comma is missing"},
      {YAML::ErrorMsg::EOF_IN_SCALAR, "a quote before this point is never closed"},
      {YAML::ErrorMsg::UNKNOWN_TOKEN, "a value cannot start with this character; put it in quotes"},
  }};
  const auto* found = std::ranges::find(kExplanations, message, [](const auto& pair) { return pair.first; });
  return found != kExplanations.end() ? std::string(found->second) : "this is not valid YAML: " + message;
}

void set_places(Value& value, const std::string& place) {
  value.set_place(place);
  if (value.is_list()) {
    for (Value& item : value.list()) set_places(item, place);
  } else if (value.is_map()) {
    for (Field& field : value.map()) set_places(field.value, field.place = place);
  }
}

}  // namespace

Value parse_yaml(const std::string& name, std::string_view bytes) {
  constexpr int kMostDocuments = 8;  // On a stray comma, yaml-cpp finds empty documents without end.
  const SourceText source(name, bytes);
  const auto is_mark = [](char c) {
    return std::string_view("[]{},:?&*!'\"").find(c) != std::string_view::npos;
  };
  if (std::ranges::count_if(source.text(), is_mark) > limits::kPunctuation) {
    throw InputError(name,
                     fmt::format("the file is over the limit of {} commas, colons, brackets and the like",
                                 show_count(limits::kPunctuation)));
  }
  TreeBuilder builder(source);
  std::istringstream stream(source.text());
  try {
    YAML::Parser parser(stream);
    for (int documents = 0; parser.HandleNextDocument(builder); ++documents) {
      if (documents == kMostDocuments)
        throw InputError(name, "this is not valid YAML; look for a stray comma");
    }
  } catch (const YAML::Exception& error) {
    throw InputError(error.mark.is_null() ? name : source.place(error.mark.pos), explain(error.msg));
  }
  Value root = builder.take();
  if (root.place().empty()) root.set_place(name);
  return root;
}

Value parse_yaml_argument(const std::string& place, std::string_view text) {
  try {
    Value value = parse_yaml("", text);
    set_places(value, place);
    return value;
  } catch (const InputError& error) {
    throw InputError(place, error.cause());
  }
}

}  // namespace croupier
