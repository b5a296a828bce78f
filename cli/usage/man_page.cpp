#include <fmt/format.h>

#include "croupier/cli/usage/usage.h"
#include "croupier/framework/text.h"
#include "croupier/framework/version.h"

namespace croupier::cli {
namespace {

constexpr const char* kManPage = R"(.TH CROUPIER 1 "" "croupier {version}"
.nh
.ad l
.SH NAME
croupier \- simulate card games, and play tournaments between strategies
.SH SYNOPSIS
{synopsis}.SH DESCRIPTION
{summary}
.PP
A tournament is a YAML file with at least a \fBgame\fR and its \fBagents\fR.
In place of a file, a game's name stands for an example: {games}.
.PP
A file with \fBplugins\fR or an \fBexternal\fR agent runs code, under \fBreplay\fR too.
\fBreport\fR runs none.
.SH COMMANDS
{commands}.SH EXIT STATUS
{exit_status}
.SH EXAMPLES
.nf
croupier run uno \-\-games 1e5 \-\-set rules.stacking=true
croupier replay results/uno v1m1g1 \-\-web
croupier play heart_attack
.fi
.SH SEE ALSO
The manual is in \fIshare/doc/croupier\fR, and the examples and tutorials are in \fIshare/croupier\fR,
under the prefix that croupier is installed in.
)";

std::string for_roff(const std::string& text) {
  std::string escaped = "\\&";
  for (const char c : text) escaped += c == '-' ? "\\-" : c == '\\' ? "\\e" : std::string(1, c);
  return escaped;
}

}  // namespace

std::string man_page(const Usage& usage) {
  std::string synopsis;
  std::string commands;
  for (const Usage::Command& command : usage.commands) {
    synopsis += "\\fBcroupier " + command.name + "\\fR";
    commands += fmt::format(".SS {}\n{}.\n", command.name, for_roff(command.help));
    for (const auto& argument : command.arguments) {
      if (argument.name == "--help") continue;
      if (!argument.is_flag())
        synopsis += argument.required ? " \\fI" + argument.name + "\\fR" : " [\\fI" + argument.name + "\\fR]";
      commands += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}.\n", for_roff(argument.name),
                              for_roff(argument.value), for_roff(argument.help));
    }
    synopsis += " [\\fIflags\\fR]\n.br\n";
  }
  return fmt::format(kManPage, fmt::arg("version", version()), fmt::arg("synopsis", synopsis),
                     fmt::arg("summary", for_roff(usage.summary)), fmt::arg("games", join(usage.games, ", ")),
                     fmt::arg("commands", commands), fmt::arg("exit_status", for_roff(usage.exit_status)));
}

}  // namespace croupier::cli
