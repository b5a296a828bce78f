// Turning the engine's data into Python's, and back.
#pragma once

#include <string>
#include <vector>

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>

#include "croupier/engine/policy.h"

namespace croupier::python {

namespace nb = nanobind;

// Bytes that are not UTF-8, as a path may hold, survive both ways.
std::string text_of(nb::handle text);
nb::object to_python(const Value& value);

// Each part gets its path as its place, such as "opponents.1.type". `separator` follows `place` in those
// paths. Throws InputError for an object that a tournament file could not hold.
Value to_value(nb::handle object, const std::string& place, const char* separator = ".");

// A NumPy array of `As` that takes the items over, so that nothing else can change them.
template <class As, class Items>
nb::object to_array(Items items, std::initializer_list<std::size_t> shape) {
  static_assert(sizeof(As) == sizeof(items[0]));
  auto* owned = new Items(std::move(items));
  const nb::capsule owner(owned, [](void* held) noexcept { delete static_cast<Items*>(held); });
  return nb::ndarray<nb::numpy, As>(&(*owned)[0], shape, owner).cast();
}

// The features as float32, and the masks as `Mask`, each with a row for each observation.
template <class Mask>
nb::tuple to_arrays(Observations seen) {
  const std::size_t rows = seen.rows;
  return nb::make_tuple(
      to_array<float>(std::move(seen.features), {rows, static_cast<std::size_t>(seen.encoding->size)}),
      to_array<Mask>(std::move(seen.masks), {rows, seen.encoding->actions.size()}));
}

template <class T>
using Array = nb::ndarray<const T, nb::c_contig, nb::device::cpu>;

// A copy, which Python cannot change while the engine reads it.
template <class T>
std::vector<T> items_of(const Array<T>& array) {
  return {array.data(), array.data() + array.size()};
}

}  // namespace croupier::python
