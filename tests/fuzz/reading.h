// What the fuzzers' readers share, and the readers themselves.
#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "croupier/framework/error.h"
#include "croupier/tournaments/spec/reader.h"

namespace croupier::fuzz {

inline void require(bool holds, const std::string& what) {
  if (!holds) throw std::logic_error(what);
}

// None if the input is refused.
template <class Read>
auto attempt(Read read) -> std::optional<decltype(read())> {
  try {
    return read();
  } catch (const InputError& error) {
    require(!error.cause().empty(), "a refusal gives no cause");
    return std::nullopt;
  }
}

// It loads no plugin.
Spec spec_from(std::string_view yaml, const std::vector<Override>& overrides = {});

// What people type, in typed_input.cpp.
void tournament(std::string_view input);
void settings(std::string_view input);
void cards(std::string_view input);
void scalar(std::string_view input);

// What a results folder holds, in stored_runs.cpp.
void checkpoint(std::string_view input);
void results(std::string_view input);
void edited_results(std::string_view input);
void edited_folds(std::string_view input);
void run_facts(std::string_view input);
void records(std::string_view input);
void weights(std::string_view input);
void playbook(std::string_view input);
void charts(std::string_view input);

// What other programs send, in messages.cpp.
void bot_reply(std::string_view input);
void browser(std::string_view input);

}  // namespace croupier::fuzz
