// The files of a chart, and how croupier knows them for its own.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace croupier {

// The kinds of chart.
constexpr std::string_view kReportChart = "report chart";
constexpr std::string_view kLoneChart = "chart";
constexpr std::string_view kOwnChart = "chart from `charts`";

// The script comes first, as it is what marks the pictures as ours.
std::vector<std::string> chart_extensions(std::string_view kind);

// The first line of its script. It holds the name, so that a user's copy under another is not taken for ours.
std::string chart_mark(std::string_view kind, const std::string& name);

bool is_our_chart(const std::filesystem::path& folder, std::string_view kind, const std::string& name);

// The names of our charts of that kind. None if `folder` is a link, or no folder.
std::vector<std::string> our_charts(const std::filesystem::path& folder, std::string_view kind);

}  // namespace croupier
