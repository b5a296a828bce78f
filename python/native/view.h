// The base of `croupier.View`: a dict whose items are also attributes, and are converted when first read.
#pragma once

#include "croupier/python/native/values.h"

namespace croupier::python {

nb::object make_view(nb::handle view_type, Value fields);

// A view of what a game in Python has returned, for the length of one decision. A field is copied as it is
// read, so the agent gets lists of its own.
class BorrowedView {
 public:
  BorrowedView(nb::handle view_type, nb::handle returned);
  BorrowedView(const BorrowedView&) = delete;
  BorrowedView& operator=(const BorrowedView&) = delete;
  ~BorrowedView();  // If the agent has kept the view, this copies the fields that are left.

  nb::handle get() const { return view_; }

 private:
  nb::object view_;
};

}  // namespace croupier::python
