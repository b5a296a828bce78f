// All that a plugin needs. It is a shared library with one entry point:
//
//   CROUPIER_PLUGIN(registry) { registry.add_game<MyGame>(); }
#pragma once

#include "croupier/framework/registry.h"
#include "croupier/framework/version.h"

// A plugin holds its own copy of the framework, so it works only with the version and the headers
// that it was built against.
#define CROUPIER_PLUGIN(registry)                                                   \
  extern "C" [[gnu::visibility("default")]] const char* croupier_plugin_version() { \
    return ::croupier::version().data();                                            \
  }                                                                                 \
  extern "C" [[gnu::visibility("default")]] const char* croupier_plugin_headers() { \
    return ::croupier::detail::headers_hash().data();                               \
  }                                                                                 \
  extern "C" [[gnu::visibility("default")]] void croupier_plugin_register(::croupier::Registry&(registry))
