
#include <sstream>

#include <nlohmann/json.hpp>

#include "croupier/tournaments/spec/tree_builder.h"

namespace croupier {
namespace {

using Json = nlohmann::json;

class JsonEvents final : public nlohmann::json_sax<Json> {
 public:
  explicit JsonEvents(const SourceText& source) : source_(&source), stream_(source.text()), tree_(source) {}

  Value read() {
    Json::sax_parse(stream_, this);
    return tree_.take();
  }

  bool null() override {
    tree_.add_null(token_start());
    return true;
  }
  bool boolean(bool flag) override { return add(flag ? "true" : "false"); }
  bool number_integer(std::int64_t number) override { return add(std::to_string(number)); }
  bool number_unsigned(std::uint64_t number) override { return add(std::to_string(number)); }
  bool number_float(double /*number*/, const std::string& text) override { return add(text); }
  bool string(std::string& text) override { return add(text); }
  bool key(std::string& name) override { return add(name); }
  bool start_object(std::size_t /*size*/) override { return open(Value::Map{}); }
  bool start_array(std::size_t /*size*/) override { return open(Value::List{}); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  // Neither can happen, since the text is known to be JSON.
  bool binary(binary_t& /*bytes*/) override { return false; }
  bool parse_error(std::size_t /*offset*/, const std::string& /*token*/,
                   const Json::exception& /*error*/) override {
    return false;
  }

 private:
  // The parser gives no positions, but a token starts after the punctuation that follows the one before it.
  std::size_t token_start() {
    return source_->text().find_first_not_of(" \t\n,:]}", std::exchange(read_so_far_, stream_.tellg()));
  }

  bool add(const std::string& text) {
    tree_.add_text(token_start(), text);
    return true;
  }
  bool open(Value empty) {
    tree_.open(token_start(), std::move(empty));
    return true;
  }
  bool close() {
    tree_.close();
    return true;
  }

  const SourceText* source_;
  std::istringstream stream_;
  std::size_t read_so_far_ = 0;
  TreeBuilder tree_;
};

bool starts_like_json(const SourceText& source) {
  return source.from(source.text().find_first_not_of(" \t\n")).starts_with('{');
}

}  // namespace

std::optional<Value> read_json_file(const SourceText& source) {
  if (!starts_like_json(source) || !Json::accept(source.text())) return std::nullopt;
  return JsonEvents(source).read();
}

SourceText with_json_escapes_decoded(const SourceText& source) {
  constexpr std::size_t kPairLength = 12;
  if (!starts_like_json(source)) return source;
  std::string decoded;
  for (std::string_view rest = source.text(); !rest.empty();) {
    const bool may_be_pair = rest.starts_with("\\ud") || rest.starts_with("\\uD");
    const Json pair = may_be_pair
                          ? Json::parse('"' + std::string(rest.substr(0, kPairLength)) + '"', nullptr, false)
                          : Json();
    const bool is_pair = pair.is_string() && pair.get_ref<const std::string&>().size() == 4;
    const std::string_view taken = rest.substr(0, is_pair ? kPairLength : rest.starts_with('\\') ? 2 : 1);
    decoded += is_pair ? pair.get<std::string>() : std::string(taken);
    rest.remove_prefix(taken.size());
  }
  return {source.name(), std::move(decoded)};
}

}  // namespace croupier
