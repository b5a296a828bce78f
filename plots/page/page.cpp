#include "croupier/plots/page/page.h"

#include <fmt/format.h>

#include "croupier/plots/page/style_sheet.h"

namespace croupier::plots {
namespace {

constexpr std::size_t kMostCharts = 200;

constexpr const char* kDocument = R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>{}</title>
<style>{}</style>
</head>
<body>
<main>
{}</main>
</body>
</html>
)";

}  // namespace

void Page::add(const Html& html) {
  if (!html.empty()) text_.back() += html + "\n";
}

void Page::note(const std::string& text) {
  if (!text.empty()) add(element("p", text, "note"));
}

void Page::heading(const std::string& text) { add(element(prefix_.empty() ? "h2" : "h3", text)); }

void Page::add(Chart chart) {
  if (!charted_) return;
  if (charts_.size() == kMostCharts) {
    ++left_out_;
    return;
  }
  chart.name = prefix_ + chart.name;
  charts_.push_back(std::move(chart));
  text_.emplace_back();
}

void Page::open_fold(const Html& summary, std::string prefix, bool charted, Fold fold) {
  add(Html::trusted(fold == Fold::kOpen ? "<details open>" : "<details>") + element("summary", summary));
  prefix_ = std::move(prefix);
  charted_ = charted;
}

void Page::close_fold() {
  add(Html::trusted("</details>"));
  prefix_.clear();
  charted_ = true;
}

std::string Page::render(const std::string& title, const std::vector<std::string>& svgs) const {
  Html body = text_.front();
  Html grid;
  for (std::size_t i = 0; i < charts_.size(); ++i) {
    grid += image(svgs[i], charts_[i]) + "\n";
    if (text_[i + 1].empty() && i + 1 < charts_.size()) continue;
    body += element("div", grid, charts_[i].format.own ? "own" : "charts") + text_[i + 1];
    grid = {};
  }
  if (left_out_ > 0) {
    body += element(
        "p", fmt::format("A report holds {} charts at most; {} more were left out.", kMostCharts, left_out_),
        "note");
  }
  return fmt::format(kDocument, Html(title).markup(), kStyleSheet, body.markup());
}

}  // namespace croupier::plots
