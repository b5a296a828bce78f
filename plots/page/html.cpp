#include "croupier/plots/page/html.h"

#include <algorithm>

#include <fmt/format.h>

#include "croupier/engine/support/display.h"
#include "croupier/framework/text.h"

namespace croupier::plots {
namespace {

constexpr std::size_t kMostUnscrolledRows = 30;

std::string base64(std::string_view bytes) {
  constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string digits;
  for (std::size_t start = 0; start < bytes.size(); start += 3) {
    const std::string_view group = bytes.substr(start, 3);
    unsigned bits = 0;
    for (std::size_t i = 0; i < 3; ++i) {
      bits = bits << 8U | (i < group.size() ? static_cast<unsigned char>(group[i]) : 0U);
    }
    for (std::size_t i = 0; i < 4; ++i)
      digits += i <= group.size() ? kDigits[(bits >> (18 - 6 * i)) & 63U] : '=';
  }
  return digits;
}

}  // namespace

Html::Html(std::string_view text) {
  for (const char letter : printable(text)) {
    switch (letter) {
      case '&':
        markup_ += "&amp;";
        break;
      case '<':
        markup_ += "&lt;";
        break;
      case '>':
        markup_ += "&gt;";
        break;
      case '"':
        markup_ += "&quot;";
        break;
      default:
        markup_ += letter;
    }
  }
}

Html Html::trusted(std::string markup) {
  Html html;
  html.markup_ = std::move(markup);
  return html;
}

Html& Html::operator+=(const Html& more) {
  markup_ += more.markup_;
  return *this;
}

Html element(std::string_view name, const Html& content, std::string_view classes) {
  const std::string attribute = classes.empty() ? "" : fmt::format(R"( class="{}")", classes);
  return Html::trusted(fmt::format("<{0}{1}>{2}</{0}>", name, attribute, content.markup()));
}

Html swatched(const std::string& name, Color color) {
  return Html::trusted(fmt::format(R"(<span class="dot" style="background:{}"></span>)", color)) +
         element("bdi", name);
}

Html image(std::string_view svg, const Chart& chart) {
  return Html::trusted(
      fmt::format(R"(<img alt="{}" width="{}" height="{}" src="data:image/svg+xml;base64,{}">)",
                  Html(chart.description).markup(), std::lround(chart.format.width),
                  std::lround(chart.format.height.value_or(0)), base64(svg)));
}

Html render(const Table& table) {
  if (table.rows.empty()) return {};
  std::vector<std::size_t> columns;
  Html head = element("th", table.headings.front());
  for (std::size_t i = 1; i < table.headings.size(); ++i) {
    if (std::ranges::all_of(table.rows, [&](const auto& row) { return row.at(i).empty(); })) continue;
    columns.push_back(i);
    head += element("th", table.headings[i]);
  }
  Html body;
  for (const std::vector<Html>& row : table.rows) {
    Html cells = element("th", row.front());
    for (const std::size_t i : columns) {
      // On a phone each row becomes a card, where a cell shows its own heading.
      cells += Html::trusted(
          fmt::format(R"(<td data-heading="{}">{}</td>)", Html(table.headings[i]).markup(), row[i].markup()));
    }
    body += element("tr", cells) + "\n";
  }
  const Html whole = element("table", element("thead", element("tr", head)) + element("tbody", body));
  if (table.rows.size() <= kMostUnscrolledRows) return element("div", whole, "table");
  return element("div", whole, "table long") +
         element("p", fmt::format("Scroll the table for all {} rows.", show_count(std::ssize(table.rows))),
                 "note");
}

}  // namespace croupier::plots
