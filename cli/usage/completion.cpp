#include <fmt/format.h>

#include "croupier/cli/usage/usage.h"
#include "croupier/framework/text.h"

namespace croupier::cli {
namespace {

constexpr const char* kBash = R"sh(# Completion of croupier for bash.
_croupier() {{
  local word=${{COMP_WORDS[COMP_CWORD]}} kind='' words='' i
  local -A flags=() # What each takes.
  local -a places=()
  case $((COMP_CWORD > 1))${{COMP_WORDS[1]}} in
    0*) words='{commands} --help --version' ;;
{cases}  esac
  for ((i = 2; i < COMP_CWORD; i++)); do
    if [[ ${{COMP_WORDS[i]}} == = ]]; then # Bash splits words there.
      kind=${{flags[${{COMP_WORDS[i - 1]}}]:-VALUE}}
    elif [[ -n $kind ]]; then
      kind=''
    elif [[ ${{COMP_WORDS[i]}} == -* ]]; then
      kind=${{flags[${{COMP_WORDS[i]}}]-}}
    else
      places=("${{places[@]:1}}")
    fi
  done
  if [[ -z $kind && COMP_CWORD -gt 1 ]]; then
    if [[ $word == -* || ${{#places[@]}} == 0 ]]; then words=${{!flags[*]}}; else kind=${{places[0]}}; fi
  fi
  [[ $kind == FILE || $kind == GAME ]] && words='{games}'
  [[ $kind == WHAT ]] && words='{generated}'
  mapfile -t COMPREPLY < <(
    compgen -W "$words" -- "$word"
    [[ $kind == @(FILE|DIR|OLD|NEW|OUT|PLUGIN) ]] && compgen -d -- "$word"
    [[ $kind == FILE ]] && compgen -f -- "$word" | grep -E '\.(ya?ml|json)$'
    [[ $kind == PLUGIN ]] && compgen -f -- "$word" | grep -E '\.(so|py)$'
  )
}}
complete -o filenames -F _croupier croupier
)sh";

constexpr const char* kZsh = R"sh(#compdef croupier
if ((CURRENT == 2)); then
  local -a commands=(
{commands}  )
  _describe command commands
  return
fi
shift words
((CURRENT--))
case $words[1] in
{cases}esac
)sh";

// For a description between single quotes and brackets.
std::string for_zsh(const std::string& text) {
  std::string escaped;
  for (const char c : text) {
    if (c == '[' || c == ']' || c == ':') escaped += '\\';
    escaped += c == '\'' ? std::string("'\\''") : std::string(1, c);
  }
  return escaped;
}

std::string zsh_action(const std::string& kind, const Usage& usage) {
  std::string games = "(" + join(usage.games, " ") + ")";
  if (kind == "FILE")
    return "{_alternative \"games:game:" + games + "\" \"files:file:_files -g \\\"*.(yaml|yml|json)\\\"\"}";
  if (kind == "GAME") return games;
  if (kind == "WHAT") return "(" + join(usage.generated, " ") + ")";
  if (kind == "PLUGIN") return "_files -g \"*.(so|py)\"";
  return kind == "DIR" || kind == "OLD" || kind == "NEW" || kind == "OUT" ? "_files -/" : " ";
}

}  // namespace

std::string bash_completion(const Usage& usage) {
  std::vector<std::string> names;
  std::string cases;
  for (const Usage::Command& command : usage.commands) {
    std::vector<std::string> flags;
    std::vector<std::string> places;
    for (const Usage::Argument& argument : command.arguments) {
      if (argument.is_flag()) flags.push_back(fmt::format("[{}]='{}'", argument.name, argument.value));
      if (!argument.is_flag()) places.push_back(argument.name);
    }
    names.push_back(command.name);
    cases += fmt::format("    1{}) places=({}) flags=({}) ;;\n", command.name, join(places, " "),
                         join(flags, " "));
  }
  return fmt::format(kBash, fmt::arg("commands", join(names, " ")), fmt::arg("cases", cases),
                     fmt::arg("games", join(usage.games, " ")),
                     fmt::arg("generated", join(usage.generated, " ")));
}

std::string zsh_completion(const Usage& usage) {
  std::string commands;
  std::string cases;
  for (const Usage::Command& command : usage.commands) {
    commands += fmt::format("    '{}:{}'\n", command.name, for_zsh(command.help));
    cases += fmt::format("  {}) _arguments", command.name);
    for (const Usage::Argument& argument : command.arguments) {
      std::string spec =
          argument.is_flag() ? fmt::format("*{}[{}]", argument.name, for_zsh(argument.help)) : "";
      if (!argument.kind().empty()) spec += ":" + argument.kind() + ":" + zsh_action(argument.kind(), usage);
      cases += " \\\n    '" + spec + "'";
    }
    cases += " ;;\n";
  }
  return fmt::format(kZsh, fmt::arg("commands", commands), fmt::arg("cases", cases));
}

}  // namespace croupier::cli
