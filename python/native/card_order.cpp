// The base of `croupier.Card`: text that sorts as cards do. It is in C++ because games and agents compare
// cards in nearly every decision.
#include <string_view>

#include "croupier/python/native/bindings.h"

namespace croupier::python {
namespace {

// Any other text, such as "joker", sorts above the standard cards.
std::size_t order_of(PyObject* text) {
  constexpr std::size_t kOther = std::string_view::npos;
  if (PyUnicode_GET_LENGTH(text) != 2) return kOther;
  const std::size_t rank = std::u32string_view(U"23456789TJQKA").find(PyUnicode_READ_CHAR(text, 0));
  const std::size_t suit = std::u32string_view(U"CDHS").find(PyUnicode_READ_CHAR(text, 1));
  return rank == kOther || suit == kOther ? kOther : 4 * rank + suit;
}

PyObject* compare_cards(PyObject* card, PyObject* other, int how) {
  if (how == Py_EQ || how == Py_NE) return PyUnicode_Type.tp_richcompare(card, other, how);
  if (!PyUnicode_Check(other)) {
    return PyErr_Format(PyExc_TypeError, "a card cannot be compared with %R; use its `ace_high` or `ace_low`",
                        other);
  }
  const std::size_t own = order_of(card);
  const std::size_t others = order_of(other);
  Py_RETURN_RICHCOMPARE(own, others, how);
}

}  // namespace

void bind_card_order(nanobind::module_& module) {
  add_subclass(module, "croupier._core.CardOrder", PyUnicode_Type,
               {{Py_tp_richcompare, reinterpret_cast<void*>(compare_cards)},
                {Py_tp_hash, reinterpret_cast<void*>(PyUnicode_Type.tp_hash)}});
}

}  // namespace croupier::python
