#include "croupier/plots/draw/gallery.h"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "croupier/framework/support/files.h"
#include "croupier/plots/draw/gnuplot.h"
#include "croupier/plots/draw/script.h"
#include "croupier/tournaments/results/chart_files.h"

namespace croupier::plots {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostSvgBytes = 64U << 20U;

bool is_plain_file(const fs::path& path) { return fs::is_regular_file(fs::symlink_status(path)); }

// The charts of one kind in a folder.
class Gallery {
 public:
  Gallery(fs::path folder, std::string_view kind) : folder_(std::move(folder)), kind_(kind) {
    if (fs::is_symlink(folder_)) {
      throw std::runtime_error(
          fmt::format("{} is a link, and charts are not written through links; remove it", folder_.string()));
    }
    fs::create_directories(folder_);
  }

  bool is_free(const std::string& name) const {
    // A user's own chart may take the name of one of the report's.
    const bool ours = is_our_chart(folder_, kind_, name) ||
                      (kind_ == kOwnChart && is_our_chart(folder_, kReportChart, name));
    return std::ranges::all_of(chart_extensions(kind_), [&](const std::string& extension) {
      const fs::path path = folder_ / (name + extension);
      return !fs::exists(fs::symlink_status(path)) || (ours && is_plain_file(path));
    });
  }

  std::set<std::string> give_free_names(std::vector<Chart>& charts) const {
    std::set<std::string> names;
    for (Chart& chart : charts) {
      const std::string wanted = chart.name;
      for (int number = 2; names.contains(chart.name) || !is_free(chart.name); ++number)
        chart.name = fmt::format("{}-{}", wanted, number);
      names.insert(chart.name);
    }
    return names;
  }

  std::vector<std::string> draw(const std::vector<Chart>& charts, const StopFlag* stop) const {
    // So that gnuplot meets no file or link that someone else put there.
    const ScratchFolder scratch(folder_ / ".drawing-");
    std::vector<std::string> scripts;
    for (const Chart& chart : charts) {
      scripts.push_back(chart.name + ".gp");
      write_script(chart, chart_mark(kind_, chart.name), scratch.path() / scripts.back());
    }
    run_gnuplot(scripts, scratch.path(), stop);
    std::vector<std::string> svgs;
    svgs.reserve(charts.size());
    for (const Chart& chart : charts) svgs.push_back(finished_svg(scratch.path(), chart.name));
    for (const Chart& chart : charts) {
      for (const std::string& extension : chart_extensions(kind_)) {
        fs::rename(scratch.path() / (chart.name + extension), folder_ / (chart.name + extension));
      }
    }
    return svgs;
  }

  void remove_all_but(const std::set<std::string>& kept) const {
    for (const std::string& name : our_charts(folder_, kind_)) {
      if (kept.contains(name)) continue;
      for (const std::string& extension : chart_extensions(kind_)) {
        if (is_plain_file(folder_ / (name + extension))) fs::remove(folder_ / (name + extension));
      }
    }
  }

 private:
  // gnuplot can exit with 0 and yet leave a picture unwritten, as on a full disk.
  static std::string finished_svg(const fs::path& folder, const std::string& name) {
    const fs::path png = folder / (name + ".png");
    const fs::path svg = folder / (name + ".svg");
    if (is_plain_file(png) && !fs::is_empty(png) && is_plain_file(svg)) {
      std::string content = read_file(svg, kMostSvgBytes);
      if (content.rfind("</svg>") != std::string::npos) return content;
    }
    throw std::runtime_error(fmt::format("gnuplot left the chart {} unfinished; is the disk full?", name));
  }

  fs::path folder_;
  std::string_view kind_;
};

}  // namespace

std::vector<std::string> draw_gallery(std::vector<Chart> charts, const fs::path& folder,
                                      const StopFlag* stop) {
  const Gallery gallery(folder, kReportChart);
  const std::set<std::string> names = gallery.give_free_names(charts);
  std::vector<std::string> svgs = gallery.draw(charts, stop);
  gallery.remove_all_but(names);
  return svgs;
}

std::vector<std::string> draw_own_charts(std::vector<Chart> charts, const fs::path& folder,
                                         const StopFlag* stop) {
  const Gallery gallery(folder, kOwnChart);
  gallery.give_free_names(charts);
  return gallery.draw(charts, stop);
}

void draw_alone(Chart chart, const fs::path& stem, const StopFlag* stop) {
  const Gallery gallery(stem.has_parent_path() ? stem.parent_path() : ".", kLoneChart);
  chart.name = stem.filename();
  if (!gallery.is_free(chart.name)) {
    throw std::runtime_error(
        fmt::format("{}.svg, .png or .gp exists, and is not an earlier drawing of this chart; move it away",
                    stem.string()));
  }
  gallery.draw({std::move(chart)}, stop);
}

}  // namespace croupier::plots
