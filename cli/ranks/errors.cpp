#include "croupier/cli/ranks/errors.h"

#include <fmt/core.h>

#include "croupier/tournaments/run/archive.h"
#include "croupier/tournaments/run/match_table.h"
#include "croupier/tournaments/run/worker.h"

namespace croupier::cli {

std::string encode_error(const std::exception_ptr& error) {
  ArchiveWriter out;
  try {
    std::rethrow_exception(error);
  } catch (const EntrantFailure& failure) {
    out.text("entrant").text(failure.what()).number(failure.entrant()).text(failure.cause());
  } catch (const GameFailure& failure) {
    out.text("game").text(failure.what()).text(failure.game().text());
  } catch (const std::exception& failure) {
    out.text("other").text(failure.what());
  }
  return out.bytes();
}

void throw_decoded(const Message& message) {
  ArchiveReader in(message.bytes);
  const std::string kind = in.text();
  const std::string what = fmt::format("on rank {}, {}", message.from, in.text());
  if (kind == "game") throw GameFailure(GameId::parse(in.text()).value(), what);
  if (kind != "entrant") throw std::runtime_error(what);
  const auto entrant = static_cast<int>(in.number());
  throw EntrantFailure(entrant, what, in.text());
}

}  // namespace croupier::cli
