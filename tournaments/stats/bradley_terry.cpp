#include "croupier/tournaments/stats/bradley_terry.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include <Eigen/Cholesky>

namespace croupier {
namespace {

using Matrix = Eigen::MatrixXd;
using Links = std::vector<std::vector<int>>;

std::vector<bool> reachable_from(int first, const Links& links) {
  std::vector<bool> reached(links.size());
  for (std::vector<int> frontier{first}; !frontier.empty();) {
    const int agent = frontier.back();
    frontier.pop_back();
    if (!reached[agent]) frontier.insert(frontier.end(), links[agent].begin(), links[agent].end());
    reached[agent] = true;
  }
  return reached;
}

// Labels each agent with the first agent from which it can be reached.
std::vector<int> label_reachable(const Links& links) {
  std::vector<int> labels(links.size(), -1);
  for (int first = 0; first < std::ssize(links); ++first) {
    if (labels[first] >= 0) continue;
    const std::vector<bool> reached = reachable_from(first, links);
    for (std::size_t agent = 0; agent < links.size(); ++agent) {
      if (reached[agent] && labels[agent] < 0) labels[agent] = first;
    }
  }
  return labels;
}

template <class Linked>
Links links_by(int agents, const std::vector<Contest>& contests, Linked linked) {
  Links links(agents);
  for (const Contest& contest : contests) {
    for (std::size_t a = 0; a < contest.agents.size(); ++a) {
      for (std::size_t b = 0; b < contest.agents.size(); ++b) {
        if (linked(contest.wins[a], contest.wins[b])) links[contest.agents[a]].push_back(contest.agents[b]);
      }
    }
  }
  return links;
}

std::vector<bool> find_cores(const Links& beats, const Links& loses_to, const std::vector<int>& groups) {
  const std::size_t agents = groups.size();
  std::vector<std::vector<int>> largest(agents);  // By group.
  std::vector<bool> placed(agents);
  for (int first = 0; std::cmp_less(first, agents); ++first) {
    if (placed[first]) continue;
    const std::vector<bool> below = reachable_from(first, beats);
    const std::vector<bool> above = reachable_from(first, loses_to);
    std::vector<int> circle;
    for (int agent = first; std::cmp_less(agent, agents); ++agent) {
      if (below[agent] && above[agent]) circle.push_back(agent);
    }
    for (const int agent : circle) placed[agent] = true;
    if (circle.size() > std::max<std::size_t>(1, largest[groups[first]].size()))
      largest[groups[first]] = circle;
  }
  std::vector<bool> in_core(agents);
  for (const std::vector<int>& core : largest) {
    for (const int agent : core) in_core[agent] = true;
  }
  return in_core;
}

// Makes each column describe that agent's strength less the average of its group's core.
void center_on_cores(Matrix& inverse, const std::vector<int>& groups, const std::vector<bool>& in_core) {
  Matrix sums = Matrix::Zero(inverse.rows(), inverse.cols());
  std::vector<double> sizes(groups.size());
  for (int agent = 0; agent < inverse.cols(); ++agent) {
    if (!in_core[agent]) continue;
    sums.col(groups[agent]) += inverse.col(agent);
    ++sizes[groups[agent]];
  }
  for (int agent = 0; agent < inverse.cols(); ++agent)
    inverse.col(agent) -= sums.col(groups[agent]) / std::max(1.0, sizes[groups[agent]]);
}

struct Slope {
  Matrix gradient;     // One column.
  Matrix information;  // Plus a term for each group, which pins the group's average.
};

Slope slope_at(const std::vector<double>& logs, const std::vector<Contest>& contests,
               const std::vector<int>& groups) {
  const auto agents = std::ssize(logs);
  Slope slope{Matrix::Zero(agents, 1), Matrix::Zero(agents, agents)};
  for (const Contest& contest : contests) {
    const double games = std::accumulate(contest.wins.begin(), contest.wins.end(), 0.0);
    std::vector<double> chances;
    for (std::size_t a = 0; a < contest.agents.size(); ++a) {
      chances.push_back(contest.copies[a] * std::exp(logs[contest.agents[a]] - logs[contest.agents[0]]));
    }
    const double total = std::accumulate(chances.begin(), chances.end(), 0.0);
    for (std::size_t a = 0; a < chances.size(); ++a) {
      const double expected = games * chances[a] / total;
      slope.gradient(contest.agents[a], 0) += contest.wins[a] - expected;
      for (std::size_t b = 0; b < chances.size(); ++b) {
        slope.information(contest.agents[a], contest.agents[b]) +=
            expected * ((a == b ? 1 : 0) - chances[b] / total);
      }
    }
  }
  double scale = 1;
  for (int a = 0; a < agents; ++a)
    scale = std::max(scale, slope.information(a, a) / static_cast<double>(agents));
  for (int a = 0; a < agents; ++a) {
    for (int b = 0; b < agents; ++b) slope.information(a, b) += groups[a] == groups[b] ? scale : 0;
  }
  return slope;
}

Matrix solve(const Matrix& information, const Matrix& right) { return information.llt().solve(right); }

// The sandwich estimate: how the wins' own covariance carries through the fit.
std::vector<double> errors_of(const Matrix& inverse, const std::vector<Contest>& contests) {
  std::vector<double> errors(inverse.rows());
  for (int agent = 0; agent < std::ssize(errors); ++agent) {
    double variance = 0;
    for (const Contest& contest : contests) {
      const std::size_t size = contest.agents.size();
      for (std::size_t i = 0; i < contest.covariance.size(); ++i) {
        variance += inverse(contest.agents[i / size], agent) * contest.covariance[i] *
                    inverse(contest.agents[i % size], agent);
      }
    }
    errors[agent] = std::sqrt(std::max(0.0, variance));
  }
  return errors;
}

}  // namespace

Strengths fit_strengths(int agents, std::vector<Contest> contests) {
  constexpr int kMostSteps = 200;
  const std::vector<int> groups =
      label_reachable(links_by(agents, contests, [](double, double) { return true; }));
  Strengths fit{.logs = std::vector<double>(agents)};
  for (int agent = 0; agent < agents; ++agent) fit.groups += groups[agent] == agent ? 1 : 0;

  // The maximum is finite just if, within a group,
  // a chain of wins leads from each agent to each other (Ford, 1957).
  const Links beats = links_by(agents, contests, [](double from, double) { return from > 0; });
  const Links loses_to = links_by(agents, contests, [](double, double to) { return to > 0; });
  fit.bounded = groups != label_reachable(beats) || groups != label_reachable(loses_to);
  fit.in_core = find_cores(beats, loses_to, groups);
  for (Contest& contest : contests) {
    if (!fit.bounded || std::ranges::min(contest.wins) > 0) continue;
    for (double& wins : contest.wins) wins += 0.5;
  }

  // Newton's method. Steps are capped at 1, as a full one can overshoot when the wins are lopsided.
  for (int steps = 0; steps < kMostSteps; ++steps) {
    const Slope slope = slope_at(fit.logs, contests, groups);
    const Matrix step = solve(slope.information, slope.gradient);
    double longest = 0;
    for (int agent = 0; agent < agents; ++agent) longest = std::max(longest, std::abs(step(agent, 0)));
    for (int agent = 0; agent < agents; ++agent) fit.logs[agent] += step(agent, 0) / std::max(1.0, longest);
    if (longest < 1e-9) break;
  }
  Matrix inverse = solve(slope_at(fit.logs, contests, groups).information, Matrix::Identity(agents, agents));
  if (fit.bounded) center_on_cores(inverse, groups, fit.in_core);
  fit.errors = errors_of(inverse, contests);
  return fit;
}

}  // namespace croupier
