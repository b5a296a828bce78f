#include "croupier/learning/weights_file.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

#include <fmt/format.h>

#include "croupier/engine/support/fields.h"
#include "croupier/engine/support/json.h"
#include "croupier/framework/scalars.h"
#include "croupier/framework/text.h"
#include "croupier/learning/perception.h"

// The file starts with the size of its header, in eight bytes. The header is JSON, and the tensors follow it.
namespace croupier::learning {
namespace {

static_assert(std::endian::native == std::endian::little, "The format stores numbers as they lie in memory.");

constexpr std::array kTensorNames{"first", "second", "output"};
constexpr std::uint64_t kMostHeaderBytes = 1 << 20;
constexpr float kLargestWeight = 1e4;  // No training comes near it, and no sum of such weights overflows.

std::size_t bytes_of(const Matrix& matrix) { return matrix.cells.size() * sizeof(float); }

Value shape_of(const Matrix& matrix) { return Value::List{matrix.rows, matrix.width}; }

void require(bool holds, const std::string& cause) {
  if (!holds) throw InputError("", cause);
}

void read_tensor(const Value& header, const char* name, std::string_view data, Matrix& matrix) {
  const Value& tensor = required_field(header, name, "its header");
  const auto field = [&](const char* key) { return required_field(tensor, key, "a tensor"); };
  require(field("dtype") == Value("F32"), fmt::format("the tensor {} does not hold F32", name));
  require(field("shape") == shape_of(matrix),
          fmt::format("the tensor {} has the shape {}, and this game needs {}", name,
                      quote(field("shape").show()), shape_of(matrix).show()));
  const Value::List offsets = field("data_offsets").list();
  const std::int64_t start = offsets.size() == 2 ? read_integer(offsets[0]) : -1;
  const std::uint64_t end = static_cast<std::uint64_t>(start) + bytes_of(matrix);
  require(start >= 0 && std::cmp_equal(read_integer(offsets[1]), end),
          fmt::format("the offsets of the tensor {} do not fit its shape", name));
  require(end <= data.size(), "the file is cut off");
  std::memcpy(matrix.cells.data(), data.data() + start, bytes_of(matrix));
  require(std::ranges::all_of(matrix.cells, [](float cell) { return std::abs(cell) <= kLargestWeight; }),
          fmt::format("the tensor {} holds a NaN, or a number beyond {}", name, kLargestWeight));
}

std::vector<Milestone> read_curve(const Value& stored) {
  std::vector<Milestone> curve;
  const Value points = stored.is_null() ? Value() : parse_json("", stored.text());
  for (const Value& point : points.list()) {
    const Value::List& parts = point.list();
    require(parts.size() == 3, "its curve is damaged");
    const Milestone& last =
        curve.emplace_back(Milestone{read_integer(parts[0]), read_number(parts[1]), read_number(parts[2])});
    require(last.decisions >= 0 && last.decisions < 1e15 && std::abs(last.mean) < 1e20 && last.error >= 0 &&
                last.error < 1e20,
            "its curve is damaged");
  }
  return curve;
}

Trained read_trained(std::string_view bytes, const AnyGame& game) {
  std::uint64_t size = 0;
  require(bytes.size() >= sizeof size, "the file is cut off");
  std::memcpy(&size, bytes.data(), sizeof size);
  bytes.remove_prefix(sizeof size);
  require(size <= kMostHeaderBytes,
          fmt::format("it claims a header of {} bytes, so it is no safetensors file of croupier's", size));
  require(size <= bytes.size(), "the file is cut off");
  const Value header = parse_json("", bytes.substr(0, size));

  const Value& facts = required_field(header, "__metadata__", "its header");
  const std::string trained_for = required_field(facts, "game", "its metadata").text();
  require(trained_for == game.name(),
          fmt::format("they were trained for {}, and this is {}", quote(trained_for), game.name()));
  const std::unique_ptr<Perception> perception = perception_of(game);
  Trained trained{Net(perception->shape()), read_curve(field_or_null(facts, "curve"))};
  for (const Layer layer : kLayers)
    read_tensor(header, kTensorNames[layer], bytes.substr(size), trained.net.layers[layer]);
  require(field_or_null(facts, "layout") == Value(perception->layout()),
          "they were trained with another `encode`");
  return trained;
}

}  // namespace

std::string write_weights(const Trained& trained, const AnyGame& game) {
  Value::List curve;
  for (const auto& [decisions, mean, error] : trained.curve)
    curve.emplace_back(Value::List{decisions, mean, error});
  Value header;
  header.set("__metadata__", Value::Map{{"game", game.name()},
                                        {"layout", perception_of(game)->layout()},
                                        {"curve", to_json(curve)}});
  std::string data;
  for (const Layer layer : kLayers) {
    const Matrix& matrix = trained.net.layers[layer];
    header.set(kTensorNames[layer],
               Value::Map{{"dtype", "F32"},
                          {"shape", shape_of(matrix)},
                          {"data_offsets", Value::List{data.size(), data.size() + bytes_of(matrix)}}});
    data.append(reinterpret_cast<const char*>(matrix.cells.data()), bytes_of(matrix));
  }
  std::string text = to_json(header);
  text.resize((text.size() + 7) / 8 * 8, ' ');
  const std::uint64_t size = text.size();
  return std::string(reinterpret_cast<const char*>(&size), sizeof size) + text + data;
}

Trained read_weights(std::string_view bytes, const std::string& place, const AnyGame& game) {
  try {
    return read_trained(bytes, game);
  } catch (const InputError& error) {
    throw InputError(place, "these weights cannot be used: " + error.cause());
  }
}

}  // namespace croupier::learning
