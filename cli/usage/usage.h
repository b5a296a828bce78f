// The command line as plain data, and what is written from it for shells and for `man`.
#pragma once

#include <string>
#include <vector>

namespace croupier::cli {

struct Usage {
  struct Argument {
    std::string name;   // Such as "FILE" or "--out".
    std::string value;  // What a flag takes, such as "DIR". Empty if nothing.
    std::string help;
    bool required = false;

    bool is_flag() const { return name.starts_with('-'); }
    const std::string& kind() const { return is_flag() ? value : name; }
  };
  struct Command {
    std::string name;
    std::string help;
    std::vector<Argument> arguments;
  };

  std::string summary;
  std::string exit_status;
  std::vector<Command> commands;
  std::vector<std::string> games;
  std::vector<std::string> generated;  // What `generate` can print.
};

std::string bash_completion(const Usage& usage);
std::string zsh_completion(const Usage& usage);
std::string man_page(const Usage& usage);

}  // namespace croupier::cli
