#include "croupier/tournaments/spec/yaml.h"

#include <algorithm>
#include <bit>
#include <optional>
#include <sstream>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>
#include <yaml-cpp/emitterstyle.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include "croupier/engine/support/display.h"
#include "croupier/framework/error.h"
#include "croupier/framework/names.h"
#include "croupier/tournaments/spec/limits.h"
#include "croupier/tournaments/spec/slips.h"
#include "croupier/tournaments/spec/source_text.h"
#include "croupier/tournaments/spec/tree_builder.h"

namespace croupier {
namespace {

// yaml-cpp turns the escapes \_ and \N into one Latin-1 byte each. This gives them their UTF-8 lead byte.
std::string with_escapes_mended(std::string_view text) {
  std::string mended;
  int bytes_to_come = 0;
  for (const char byte : text) {
    const int leading_ones = std::countl_one(static_cast<unsigned char>(byte));
    if (leading_ones == 1 && bytes_to_come == 0) mended += '\xC2';
    bytes_to_come = std::max(0, leading_ones == 1 ? bytes_to_come - 1 : leading_ones - 1);
    mended += byte;
  }
  return mended;
}

// yaml-cpp fails on a list item that is a block of text with a tag, which is how PyYAML writes numbers in its
// block styles. The tags say nothing here, since every value is read as text.
SourceText without_tags_on_blocks(const SourceText& source) {
  std::string text = source.text();
  for (const std::string_view tag : {"!!int", "!!float", "!!bool"}) {
    for (const char style : {'|', '>'})
      boost::replace_all(text, fmt::format("- {} {}-\n", tag, style), fmt::format("- {}-\n", style));
  }
  return {source.name(), std::move(text)};
}

// Passes yaml-cpp's events on to a TreeBuilder, and checks for slips as the parser moves through the file.
class YamlEvents final : public YAML::EventHandler {
 public:
  explicit YamlEvents(const SourceText& source) : source_(&source), tree_(source) {}

  Value read() {
    constexpr int kMostDocuments = 8;  // After a stray comma, yaml-cpp finds empty documents without end.
    std::istringstream stream(source_->text());
    try {
      YAML::Parser parser(stream);
      for (int documents = 0; parser.HandleNextDocument(*this); ++documents) {
        if (documents == kMostDocuments)
          throw InputError(source_->name(), "this is not valid YAML; look for a stray comma");
      }
    } catch (const YAML::Exception& error) {
      std::size_t offset = error.mark.is_null() ? 0 : error.mark.pos;
      // A bad \U escape is reported after the eight characters that it takes.
      if (error.msg == YAML::ErrorMsg::INVALID_HEX) offset = source_->text().rfind('\\', offset);
      reach(offset);
      if (error.msg == YAML::ErrorMsg::MAP_VALUE) check_lines_before(*source_, offset);
      source_->refuse(offset, explain_yaml_error(*source_, offset, error.msg));
    }
    reach(source_->text().size(), /*is_end=*/true);
    return tree_.take();
  }

  void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
  void OnDocumentEnd() override {}

  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    // For an empty value, yaml-cpp gives the position of whatever follows it.
    const std::string_view written = written_value(*source_, mark.pos);
    const bool is_word = same_name(written.substr(0, 4), "null");
    if (tree_.expects_key() && is_word) return OnScalar(mark, "?", anchor, std::string(written.substr(0, 4)));
    if (tree_.in_list() && !is_word && !written.starts_with('~'))
      source_->refuse(mark.pos, "the list has an empty item before this point; remove it, or write null");
    check_key_has_colon(mark.pos);
    last_key_.reset();
    tree_.add_null(mark.pos, anchor);
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& text) override {
    reach(mark.pos);
    check_scalar(*source_, mark.pos, tag, text);
    in_free_text_ = tag != "?";
    if (tree_.expects_key()) last_key_ = {static_cast<std::size_t>(mark.pos), text};
    if (tag == "tag:yaml.org,2002:null" && (text.empty() || same_name(text, "null")))
      return tree_.add_null(mark.pos, anchor);
    if (tree_.expects_key() && (tag == "?" || tag.ends_with(":merge")) && text == "<<")
      return tree_.add_merge_key(mark.pos);
    tree_.add_text(mark.pos, with_escapes_mended(text), anchor);
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    reach(mark.pos);
    tree_.add_alias(mark.pos, anchor);
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value style) override {
    open(Value::List{}, mark, anchor, style);
  }
  void OnSequenceEnd() override { close(); }

  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value style) override {
    open(Value::Map{}, mark, anchor, style);
  }
  void OnMapEnd() override { close(); }

 private:
  struct Key {
    std::size_t offset;
    std::string name;
  };

  // Checks each line up to the one that holds `offset`. Lines inside quotes, block text or brackets are
  // skipped, since tabs and colons are free there.
  void reach(std::size_t offset, bool is_end = false) {
    const std::vector<std::size_t>& starts = source_->line_starts();
    for (; lines_checked_ < starts.size() && starts[lines_checked_] <= offset; ++lines_checked_) {
      const std::size_t start = starts[lines_checked_];
      const bool is_free =
          open_brackets_ > 0 || (in_free_text_ && (is_end || start < source_->line_start(offset)));
      if (!is_free) check_line(*source_, start);
    }
    in_free_text_ = false;
    last_key_.reset();
  }

  // yaml-cpp reads a key without a colon as null, which stands for a default or for `none`. That would change
  // the tournament in silence.
  void check_key_has_colon(std::size_t value_offset) const {
    if (!last_key_) return;
    const auto& [offset, name] = *last_key_;
    const std::string_view written = source_->from(offset).substr(0, std::max(value_offset, offset) - offset);
    if (std::ranges::count(written, ':') <= std::ranges::count(name, ':'))
      source_->refuse(offset, explain_lone_key(name));
  }

  void open(Value empty, const YAML::Mark& mark, YAML::anchor_t anchor, YAML::EmitterStyle::value style) {
    reach(mark.pos);
    if (open_brackets_ > 0 || style == YAML::EmitterStyle::Flow) ++open_brackets_;
    tree_.open(mark.pos, std::move(empty), anchor);
  }

  void close() {
    if (open_brackets_ > 0 && --open_brackets_ == 0) in_free_text_ = true;
    tree_.close();
  }

  const SourceText* source_;
  TreeBuilder tree_;
  std::size_t lines_checked_ = 0;
  int open_brackets_ = 0;
  bool in_free_text_ = false;    // The last value was in quotes, in brackets, or a block of text.
  std::optional<Key> last_key_;  // Set while a key waits for its value.
};

void check_punctuation(const SourceText& source) {
  const auto is_mark = [](char c) {
    return std::string_view("[]{},:?&*!'\"").find(c) != std::string_view::npos;
  };
  if (std::ranges::count_if(source.text(), is_mark) <= limits::kPunctuation) return;
  throw InputError(source.name(),
                   fmt::format("the file is over the limit of {} commas, colons, brackets and the like",
                               show_count(limits::kPunctuation)));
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
  const SourceText source = SourceText::decode(name, bytes);
  check_punctuation(source);
  if (std::optional<Value> json = read_json_file(source)) return *std::move(json);
  try {
    return YamlEvents(source).read();
  } catch (const InputError&) {
    // yaml-cpp rejects two valid things that other programs write.
    const SourceText mended = without_tags_on_blocks(with_json_escapes_decoded(source));
    if (mended.text() == source.text()) throw;
    return YamlEvents(mended).read();
  }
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
