// The base of `croupier.View`: a dict whose items are also attributes.
#pragma once

#include "croupier/python/native/values.h"

namespace croupier::python {

// A view of what a game in Python has returned, for the length of one decision. Each field is copied when it
// is first read, so the agent gets lists of its own.
class LazyView {
 public:
  LazyView(nb::handle view_type, nb::handle returned);
  LazyView(const LazyView&) = delete;
  LazyView& operator=(const LazyView&) = delete;
  ~LazyView();  // If the agent has kept the view, this copies the fields that are left.

  nb::handle get() const { return view_; }

 private:
  nb::object view_;
  nb::dict unread_;
};

}  // namespace croupier::python
