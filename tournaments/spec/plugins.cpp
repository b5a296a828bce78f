#include "croupier/tournaments/spec/plugins.h"

#include <map>
#include <mutex>

#include <dlfcn.h>
#include <fmt/format.h>

#include "croupier/engine/support/files.h"
#include "croupier/framework/error.h"
#include "croupier/framework/registry.h"
#include "croupier/framework/text.h"
#include "croupier/framework/version.h"

namespace croupier {
namespace {

// A library is never unloaded, so a process that lives on, as a notebook does, would keep its old code.
bool was_rebuilt(const std::filesystem::path& library) {
  static std::mutex mutex;
  static std::map<std::filesystem::path, std::optional<std::uint64_t>> loaded;
  const std::lock_guard lock(mutex);
  const std::optional<std::uint64_t> hash = hash_file(library);
  if (dlopen(library.c_str(), RTLD_NOW | RTLD_NOLOAD) == nullptr) loaded.erase(library);
  return loaded.try_emplace(library, hash).first->second != hash;
}

}  // namespace

void load_plugin(const Value& path, const std::filesystem::path& folder, Registry& registry) {
  const auto refusal = [&](const std::string& cause) {
    return InputError(path.place(), fmt::format("the plugin {} {}", quote(path.text()), cause));
  };
  const std::filesystem::path file = std::filesystem::absolute(folder / path.text());
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(file, ignored))
    throw refusal("is missing: there is no file " + file.string());
  const auto add_with = [&](const auto& add) {
    try {
      add();
    } catch (const std::exception& error) {
      throw refusal(fmt::format("cannot be added: {}", error.what()));
    }
  };
  if (file.extension() == ".py") {
    if (registry.add_python_file) return add_with([&] { registry.add_python_file(file, registry); });
    throw refusal(
        "is written in Python, which this program cannot run; install croupier's Python package with `pip "
        "install .` in its source folder, and use the `croupier` command that comes with that");
  }
  if (was_rebuilt(file)) throw refusal("has changed since this process loaded it; start the process again");
  void* library = dlopen(file.c_str(), RTLD_NOW | RTLD_LOCAL);
  if (library == nullptr) throw refusal(fmt::format("cannot be loaded as a shared library: {}", dlerror()));

  const auto built_for = reinterpret_cast<const char* (*)()>(dlsym(library, "croupier_plugin_version"));
  const auto add_to = reinterpret_cast<void (*)(Registry&)>(dlsym(library, "croupier_plugin_register"));
  if (built_for != nullptr && built_for() != version()) {
    throw refusal(
        fmt::format("was built for croupier {}, and this is {}; build it again", built_for(), version()));
  }
  if (built_for == nullptr || add_to == nullptr)
    throw refusal("is a library, but has no CROUPIER_PLUGIN entry point");
  const auto headers = reinterpret_cast<const char* (*)()>(dlsym(library, "croupier_plugin_headers"));
  if (headers == nullptr || headers() != detail::headers_hash())
    throw refusal("was built against other headers than this croupier; build it again");
  add_with([&] { registry.add_plugin(add_to); });
}

}  // namespace croupier
