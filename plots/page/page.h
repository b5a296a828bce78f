// The report as it is put together: text and tables, with places kept for charts that are drawn at the end.
#pragma once

#include <string>
#include <vector>

#include "croupier/plots/draw/chart.h"
#include "croupier/plots/page/html.h"

namespace croupier::plots {

enum class Fold : std::uint8_t { kClosed, kOpen };

class Page {
 public:
  void add(const Html& html);
  void note(const std::string& text);  // A paragraph in small print, unless `text` is empty.
  void heading(const std::string& text);

  // Charts that follow one another share a grid. The user's own must come before all others.
  void add(Chart chart);

  // What comes between these is folded away under `summary`. Its charts' names start with `prefix`; they are
  // left out unless `charted`.
  void open_fold(const Html& summary, std::string prefix, bool charted, Fold fold);
  void close_fold();
  bool shows_charts() const { return charted_; }

  const std::vector<Chart>& charts() const { return charts_; }

  // Returns the whole page, given the SVG of each of its charts.
  std::string render(const std::string& title, const std::vector<std::string>& svgs) const;

 private:
  std::vector<Chart> charts_;
  std::vector<Html> text_{1};  // What stands before each chart, and after the last.
  std::size_t left_out_ = 0;   // Charts past the limit.
  std::string prefix_;         // Empty outside a fold.
  bool charted_ = true;
};

}  // namespace croupier::plots
