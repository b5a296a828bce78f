#include "croupier/plots/draw/gallery.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <set>
#include <system_error>

#include <fmt/core.h>

#include "croupier/plots/draw/gnuplot.h"
#include "croupier/plots/draw/lettering.h"
#include "croupier/plots/draw/script.h"
#include "croupier/tournaments/results/files.h"

namespace croupier::plots {
namespace {

namespace fs = std::filesystem;

// The script comes first, as it is what marks the pictures as ours.
constexpr std::array kExtensions{".gp", ".svg", ".png"};
constexpr std::size_t kMostSvgBytes = 64U << 20U;

// A new folder, so that gnuplot meets no file or link that someone else put there.
class Scratch {
 public:
  explicit Scratch(const fs::path& parent) {
    std::string pattern = parent / ".drawing-XXXXXX";
    if (mkdtemp(pattern.data()) == nullptr) {
      throw std::system_error(errno, std::generic_category(), "cannot write in " + parent.string());
    }
    path_ = pattern;
  }
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
  }

  const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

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
    const bool ours = is_ours(name);
    return std::ranges::all_of(kExtensions, [&](const char* extension) {
      const fs::path path = folder_ / (name + extension);
      return !fs::exists(fs::symlink_status(path)) || (ours && is_plain_file(path));
    });
  }

  std::vector<std::string> draw(const std::vector<Chart>& charts) const {
    const Scratch scratch(folder_);
    std::vector<std::string> scripts;
    for (const Chart& chart : charts) {
      scripts.push_back(chart.name + ".gp");
      write_script(chart, mark(chart.name), scratch.path() / scripts.back());
    }
    run_gnuplot(scripts, scratch.path());
    std::vector<std::string> svgs;
    svgs.reserve(charts.size());
    for (const Chart& chart : charts) svgs.push_back(finished_svg(scratch.path(), chart.name));
    for (const Chart& chart : charts) {
      for (const char* extension : kExtensions) {
        fs::rename(scratch.path() / (chart.name + extension), folder_ / (chart.name + extension));
      }
    }
    return svgs;
  }

  void remove_all_but(const std::set<std::string>& kept) const {
    std::set<std::string> names;
    for (const auto& entry : fs::directory_iterator(folder_)) names.insert(entry.path().stem());
    for (const std::string& name : names) {
      if (kept.contains(name) || !is_ours(name)) continue;
      for (const char* extension : kExtensions) {
        if (is_plain_file(folder_ / (name + extension))) fs::remove(folder_ / (name + extension));
      }
    }
  }

 private:
  // It holds the name, so that a user's copy under another name is not taken for ours.
  std::string mark(const std::string& name) const {
    return fmt::format("# croupier {} {}\n", kind_, literal(name));
  }

  bool is_ours(const std::string& name) const {
    const fs::path script = folder_ / (name + ".gp");
    std::error_code ignored;  // A stranger's name may be too long to take an extension.
    if (!fs::is_regular_file(fs::symlink_status(script, ignored))) return false;
    const std::string wanted = mark(name);
    std::string start(wanted.size(), '\0');
    std::ifstream(script).read(start.data(), std::ssize(start));
    return start == wanted;
  }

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

std::vector<std::string> draw_gallery(std::vector<Chart> charts, const fs::path& folder) {
  const Gallery gallery(folder, "report chart");
  std::set<std::string> names;
  for (Chart& chart : charts) {
    const std::string wanted = chart.name;
    for (int number = 2; names.contains(chart.name) || !gallery.is_free(chart.name); ++number) {
      chart.name = fmt::format("{}-{}", wanted, number);
    }
    names.insert(chart.name);
  }
  std::vector<std::string> svgs = gallery.draw(charts);
  gallery.remove_all_but(names);
  return svgs;
}

void draw_alone(Chart chart, const fs::path& stem) {
  const Gallery gallery(stem.has_parent_path() ? stem.parent_path() : ".", "chart");
  chart.name = stem.filename();
  if (!gallery.is_free(chart.name)) {
    throw std::runtime_error(
        fmt::format("{}.svg, .png or .gp exists, and is not an earlier drawing of this chart; move it away",
                    stem.string()));
  }
  gallery.draw({std::move(chart)});
}

}  // namespace croupier::plots
