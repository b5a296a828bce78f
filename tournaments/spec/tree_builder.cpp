#include "croupier/tournaments/spec/tree_builder.h"

#include <utility>

#include <fmt/format.h>

#include "croupier/engine/support/display.h"
#include "croupier/framework/error.h"
#include "croupier/framework/text.h"
#include "croupier/tournaments/spec/limits.h"

namespace croupier {

void TreeBuilder::add_null(std::size_t offset, Anchor anchor) {
  Value null = placed({}, offset);
  // An empty value has no position of its own, so errors point to its key.
  if (!open_.empty() && open_.back().key) null.set_place(open_.back().key->place());
  add(std::move(null), anchor);
}

void TreeBuilder::add_text(std::size_t offset, const std::string& text, Anchor anchor) {
  if (in_list() && !open_.back().value.list().empty()) open_.back().commas.see(*source_, offset, text);
  add(placed(text, offset), anchor);
}

void TreeBuilder::add_alias(std::size_t offset, Anchor anchor) {
  const auto found = anchors_.find(anchor);
  if (found == anchors_.end())
    source_->refuse(offset, "this alias stands inside the value that it refers to");
  count_against_limits(found->second, open_.size(), source_->place(offset));
  add(found->second, 0);
}

void TreeBuilder::add_merge_key(std::size_t offset) {
  open_.back().merging = true;
  add_text(offset, "<<");
}

void TreeBuilder::open(std::size_t offset, Value empty_list_or_map, Anchor anchor) {
  open_.push_back({placed(std::move(empty_list_or_map), offset), anchor});
}

void TreeBuilder::close() {
  Open closed = std::move(open_.back());
  open_.pop_back();
  for (Field& field : closed.merged) {
    if (closed.names.insert(field.name).second) closed.value.map().push_back(std::move(field));
  }
  add(std::move(closed.value), closed.anchor);
}

Value TreeBuilder::take() {
  if (root_.place().empty()) root_.set_place(source_->name());
  return std::move(root_);
}

void TreeBuilder::count_against_limits(const Value& value, std::size_t depth, const std::string& place) {
  if (const auto* text = std::get_if<std::string>(&value.data())) bytes_ += text->size();
  bytes_ += value.place().size();
  if (++values_ > limits::kValues || bytes_ > limits::kExpandedBytes) {
    throw InputError(
        place, fmt::format("with its aliases expanded, the file is over the limit of {} values or {} MiB",
                           show_count(limits::kValues), limits::kExpandedBytes >> 20));
  }
  if (depth > limits::kNesting)
    throw InputError(place,
                     fmt::format("this is nested deeper than the limit of {} levels", limits::kNesting));
  if (value.is_list()) {
    for (const Value& item : value.list()) count_against_limits(item, depth + 1, place);
  } else if (value.is_map()) {
    for (const Field& field : value.map()) {
      bytes_ += field.name.size();
      count_against_limits(field.value, depth + 1, place);
    }
  }
}

Value TreeBuilder::placed(Value value, std::size_t offset) {
  value.set_place(source_->place(offset));
  count_against_limits(value, open_.size(), value.place());
  return value;
}

void TreeBuilder::add(Value value, Anchor anchor) {
  if (anchor != 0) {
    count_against_limits(value, 0, value.place());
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
    for (const Value& map : value.is_list() ? value.list() : Value::List{value})
      parent.merged.insert(parent.merged.end(), map.map().begin(), map.map().end());
  } else if (parent.names.insert(key.text()).second) {
    parent.value.map().push_back({key.text(), std::move(value), key.place()});
  } else {
    throw InputError(key.place(), fmt::format("duplicate key {}; keep one of them", quote(key.text())));
  }
}

void TreeBuilder::set_root(Value document) {
  if (document.is_null() && !root_.place().empty()) return;
  if (const auto* title = std::get_if<std::string>(&root_.data()))
    throw InputError(root_.place(), explain_lone_key(*title));
  if (!root_.is_null())
    throw InputError(document.place(), "a second YAML document starts here; a file holds one tournament");
  root_ = std::move(document);
}

}  // namespace croupier
