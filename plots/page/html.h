// Pieces of HTML. Plain text becomes Html only by being escaped, so a name can never turn into markup.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "croupier/plots/draw/canvas.h"

namespace croupier::plots {

class Html {
 public:
  Html() = default;
  Html(std::string_view text);
  Html(const std::string& text) : Html(std::string_view(text)) {}
  Html(const char* text) : Html(std::string_view(text)) {}
  static Html trusted(std::string markup);

  const std::string& markup() const { return markup_; }
  bool empty() const { return markup_.empty(); }

  Html& operator+=(const Html& more);
  friend Html operator+(Html first, const Html& second) { return first += second; }

 private:
  std::string markup_;
};

// `name` and `classes` are the program's own words.
Html element(std::string_view name, const Html& content, std::string_view classes = {});

// A name, after a dot of its color.
Html swatched(const std::string& name, Color color);

Html image(std::string_view svg, const Chart& chart);

struct Table {
  std::vector<std::string> headings;
  std::vector<std::vector<Html>> rows;  // The first cell names the row.
};

// A column that is empty in every row is left out.
Html render(const Table& table);

}  // namespace croupier::plots
