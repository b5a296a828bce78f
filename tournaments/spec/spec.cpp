#include "croupier/tournaments/spec/spec.h"

namespace croupier {

Value Spec::relocated() const {
  Value moved = filled;
  const auto make_absolute = [&](Value& path) {
    path = std::filesystem::absolute(folder / path.text()).lexically_normal().string();
  };
  for (Value& plugin : moved.find("plugins")->list()) make_absolute(plugin);
  for (Value& agent : moved.find("agents")->list()) {
    Value* dir = agent.find("params")->find("dir");
    if (dir != nullptr && *agent.find("type") == Value("external")) make_absolute(*dir);
  }
  return moved;
}

std::int64_t Spec::matches() const {
  std::int64_t count = 0;
  for (const Variant& variant : variants) count += std::ssize(variant.matches);
  return count;
}

std::int64_t Spec::games() const {
  std::int64_t count = 0;
  for (const Variant& variant : variants) {
    for (const Match& match : variant.matches) count += match.deals * match.rotations;
  }
  return count;
}

}  // namespace croupier
