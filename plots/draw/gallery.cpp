#include "croupier/plots/draw/gallery.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <set>

#include <fmt/format.h>

#include "croupier/plots/draw/gnuplot.h"
#include "croupier/tournaments/results/chart_files.h"

namespace croupier::plots {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostChartBytes = 256U << 20U;

bool is_plain_file(const fs::path& path) { return fs::is_regular_file(fs::symlink_status(path)); }

std::string_view kind_of(const Chart& chart, std::string_view usual) {
  return chart.format.own ? kOwnChart : usual;
}

// Charts that are drawn in a temporary folder. There gnuplot meets no file or link that someone else put
// there, and a process that is killed leaves nothing among the results.
class Drawings {
 public:
  Drawings(const std::vector<Chart>& charts, std::string_view usual_kind, const StopFlag* stop) {
    std::vector<std::string> scripts;
    for (const Chart& chart : charts) {
      const std::string_view kind = kind_of(chart, usual_kind);
      scripts.push_back(chart.name + ".gp");
      write_script(chart, chart_mark(kind, chart.name), scratch_.path() / scripts.back());
      for (const std::string& extension : chart_extensions(kind)) files_.push_back(chart.name + extension);
    }
    run_gnuplot(scripts, scratch_.path(), stop);
  }

  std::vector<std::string> svgs() const {
    std::vector<std::string> contents;
    for (const std::string& file : files_) {
      if (file.ends_with(".svg")) contents.push_back(read_whole(file));
    }
    return contents;
  }

  void copy_to(const fs::path& folder, Drafts& drafts) const {
    fs::create_directories(folder);
    for (const std::string& file : files_) drafts.write(folder / file, read_whole(file));
  }

 private:
  // gnuplot exits with 0 even if it could write only a part of a picture, so each must end as its format
  // does.
  std::string read_whole(const std::string& file) const {
    static const std::map<std::string, std::string_view> kEndings{
        {".gp", "}"}, {".svg", "</svg>"}, {".png", "IEND\xAE\x42\x60\x82"}, {".pdf", "%%EOF"}};
    const fs::path path = scratch_.path() / file;
    std::string content = is_plain_file(path) ? read_file(path, kMostChartBytes) : "";
    const auto trimmed = std::string_view(content).substr(0, content.find_last_not_of('\n') + 1);
    if (trimmed.ends_with(kEndings.at(file.substr(file.rfind('.'))))) return content;
    throw std::runtime_error(fmt::format(
        "gnuplot left {} unfinished; is the disk full, or the size of files limited?", path.string()));
  }

  ScratchFolder scratch_{fs::temp_directory_path() / "croupier-charts-"};
  std::vector<std::string> files_;
};

void refuse_link(const fs::path& folder) {
  if (!fs::is_symlink(folder)) return;
  throw std::runtime_error(
      fmt::format("{} is a link, and charts are not written through links; remove it", folder.string()));
}

bool is_free(const fs::path& folder, std::string_view kind, const std::string& name) {
  // A user's own chart may take the name of one of the report's.
  const bool ours =
      is_our_chart(folder, kind, name) || (kind == kOwnChart && is_our_chart(folder, kReportChart, name));
  return std::ranges::all_of(chart_extensions(kind), [&](const std::string& extension) {
    const fs::path path = folder / (name + extension);
    return !fs::exists(fs::symlink_status(path)) || (ours && is_plain_file(path));
  });
}

}  // namespace

std::vector<std::string> draw_gallery(std::vector<Chart> charts, const fs::path& folder, Drafts& drafts,
                                      const StopFlag* stop) {
  refuse_link(folder);
  std::set<std::string> names;
  for (Chart& chart : charts) {
    const std::string wanted = chart.name;
    const std::string_view kind = kind_of(chart, kReportChart);
    for (int number = 2; names.contains(chart.name) || !is_free(folder, kind, chart.name); ++number)
      chart.name = fmt::format("{}-{}", wanted, number);
    names.insert(chart.name);
  }
  const Drawings drawings(charts, kReportChart, stop);
  drawings.copy_to(folder, drafts);
  const std::vector<std::string> extensions = chart_extensions(kReportChart);
  for (const std::string& name : our_charts(folder, kReportChart)) {
    if (names.contains(name)) continue;
    for (const std::string& extension : std::views::reverse(extensions)) {
      if (is_plain_file(folder / (name + extension))) drafts.remove(folder / (name + extension));
    }
  }
  return drawings.svgs();
}

std::vector<std::string> draw_svgs(const std::vector<Chart>& charts, const StopFlag* stop) {
  return Drawings(charts, kReportChart, stop).svgs();
}

void draw_alone(Chart chart, const fs::path& stem, const StopFlag* stop) {
  const fs::path folder = stem.has_parent_path() ? stem.parent_path() : ".";
  refuse_link(folder);
  chart.name = stem.filename();
  if (!is_free(folder, kLoneChart, chart.name)) {
    throw std::runtime_error(
        fmt::format("{}.svg, .png or .gp exists, and is not an earlier drawing of this chart; move it away",
                    stem.string()));
  }
  Drafts drafts;
  Drawings({std::move(chart)}, kLoneChart, stop).copy_to(folder, drafts);
  drafts.commit();
}

}  // namespace croupier::plots
