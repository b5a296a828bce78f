#include "croupier/cli/command_line.h"

#include <cstdio>
#include <functional>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "croupier/cli/commands/commands.h"
#include "croupier/cli/terminal/output.h"
#include "croupier/cli/usage/usage.h"
#include "croupier/framework/error.h"
#include "croupier/framework/names.h"
#include "croupier/framework/text.h"
#include "croupier/framework/version.h"

namespace croupier::cli {
namespace {

constexpr int kMostThreads = 1024;
constexpr const char* kExitStatus =
    "0 done, 1 failed while running, 2 bad input, 3 an `expect` not met, 130 interrupted.";
const std::vector<std::string> kGenerated{"schema", "bash", "zsh", "man"};

class CommandLine {
 public:
  explicit CommandLine(const Registry& registry) : registry_(&registry) {
    app_.set_version_flag("--version", "croupier " + std::string(version()));
    app_.footer(std::string("Exit status: ") + kExitStatus);
    app_.require_subcommand(0, 1);

    CLI::App& running = add("run", "Play a tournament, print who wins, and write the results and the report",
                            [this] { return run(run_, *registry_); });
    add_playing(running, run_, "Draw no charts and no report");
    add_resuming(running, run_);

    CLI::App& exploiting = add(
        "exploit", "Say by how much one agent can be beaten: exactly in a small game, and otherwise at least",
        [this] { return exploit(exploit_, *registry_); });
    add_playing(exploiting, exploit_.run, "Draw no charts and no report");
    exploiting.add_option("AGENT", exploit_.agent, "The name of one of the tournament's agents")
        ->required()
        ->type_name("");
    add_resuming(exploiting, exploit_.run);
    add_text(exploiting, "--decisions", exploit_.decisions, "N",
             "The length of the training, if it takes one [about two minutes' worth]");
    exploiting.add_flag("--json", exploit_.json, "Print JSON");

    CLI::App& checking = add("check", "Validate a tournament, and say how many matches and games it holds",
                             [this] { return check(check_, *registry_); });
    add_source(checking, check_.source);
    checking.add_flag("--bots", check_.bots, "Also play trial games with each bot, and show its log");
    checking.add_flag("--suite", check_.suite,
                      "Also put the game through the checks that every game must pass");

    CLI::App& listing = add("list", "Show the games, or one game's rules, agents, metrics and events",
                            [this] { return list(list_, *registry_); });
    add_text(listing, "GAME", list_.game, "", "A game's name");
    add_plugins(listing, list_.plugins);

    CLI::App& replaying = add("replay", "Show one game of a run, event by event",
                              [this] { return replay(replay_, *registry_); });
    add_folder(replaying, replay_.folder);
    replaying
        .add_option("GAME_ID", replay_.game, "A game's id, such as v1m1g17 for variant 1, match 1, game 17")
        ->required()
        ->type_name("");
    CLI::Option* json = replaying.add_flag("--json", replay_.json, "Print one JSON object for each event");
    CLI::Option* web = replaying.add_flag("--web", replay_.web, "Show it in the browser")->excludes(json);
    add_trust(replaying, replay_.trust);
    add_port(replaying, replay_.port)->needs(web);

    CLI::App& exporting = add("export", "Write a run's hold'em hands in a format that poker tools read",
                              [this] { return export_run(export_, *registry_); });
    add_folder(exporting, export_.folder);
    add_text(exporting, "--format", export_.format, "FORMAT", "phh, for Poker Hand History [phh]");
    exporting.add_option("--out", export_.out, "The file to write, such as hands.phhs")
        ->required()
        ->type_name("FILE");
    add_trust(exporting, export_.trust);

    CLI::App& playing = add("play", "Take a seat against a file's agents, in the browser",
                            [this] { return play(play_, *registry_); });
    add_source(playing, play_.source);
    playing.remove_option(playing.get_option("--games"));
    add_port(playing, play_.port);

    CLI::App& solving =
        add("solve", "Give each seat's value in a small game, and each agent's exploitability",
            [this] { return solve(solve_, *registry_); });
    add_playing(solving, solve_.run, "Do not draw how the solution converged");
    CLI::Option* strategy =
        solving.add_flag("--strategy", solve_.strategy, "Also print the solution, one situation a line");
    add_text(solving, "--precision", solve_.precision, "X",
             "Stop at this exploitability [a millionth of the range of results]");
    add_text(solving, "--hand", solve_.hand, "CARDS",
             "Rank the holds for a hand, such as \"AS KS QS JS 9S\"");
    solving.get_option("--hand")->excludes(strategy)->excludes("--precision");
    solving.add_flag("--json", solve_.json, "Print JSON");

    add_playing(add("tune", "Search an agent's parameters, as the file's `tune` key says",
                    [this] { return tune(run_, *registry_); }),
                run_, "Do not draw the search");

    CLI::App& reporting = add("report", "Draw the charts and the report again, from stored results",
                              [this] { return report(report_); });
    add_folder(reporting, report_.folder);
    add_text(reporting, "--charts", report_.charts, "FILE", "Draw the `charts` of this YAML file");
    add_text(reporting, "--public", report_.public_folder, "OUT",
             "Write only OUT/index.html, a leaderboard that is fit to publish");
    reporting.get_option("--public")->excludes("--charts");

    CLI::App& comparing =
        add("compare", "Say what changed from one run to another", [this] { return compare(compare_); });
    comparing.add_option("OLD", compare_.before, "The earlier results folder")->required()->type_name("");
    comparing.add_option("NEW", compare_.after, "The later results folder")->required()->type_name("");
    comparing.add_flag("--json", compare_.json, "Print JSON");

    CLI::App& generating =
        add("generate", "Print a JSON Schema for tournament files, shell completion, or the man page",
            [this] { return generate(generate_, usage(), *registry_); });
    generating.add_option("WHAT", generate_.what, join(kGenerated, ", "))->required()->type_name("");
    add_plugins(generating, generate_.plugins);
  }

  Exit execute(int argc, char** argv) {
    if (argc > 1 && argv[1][0] != '-') {
      const std::string word = argv[1];
      find_name(word, "", names_, "command", "",
                word.ends_with(".yaml") ? "`run` plays a file" : "--help describes them");
    }
    try {
      app_.parse(argc, argv);
    } catch (const CLI::Success& help) {
      app_.exit(help);
      return Exit::kDone;
    } catch (const CLI::ParseError& error) {
      check_flags();
      throw InputError("", std::string(error.what()) + "; --help shows the usage");
    }
    run_.words.assign(argv, argv + argc);
    exploit_.run.words = run_.words;
    if (chosen_) return chosen_();
    warn(app_.help());
    return Exit::kBadInput;
  }

 private:
  Usage usage() const {
    Usage usage{.summary = app_.get_description(), .exit_status = kExitStatus, .generated = kGenerated};
    for (const std::string& name : names_) {
      const CLI::App& app = *app_.get_subcommand(name);
      Usage::Command& command = usage.commands.emplace_back(Usage::Command{name, app.get_description()});
      for (const CLI::Option* option : app.get_options()) {
        command.arguments.push_back({option->get_name(),
                                     option->get_items_expected_max() > 0 ? option->get_type_name() : "",
                                     option->get_description(), option->get_required()});
      }
    }
    return usage;
  }

  // Throws for a flag that is not known, with the nearest one that is.
  void check_flags() const {
    for (const CLI::App* command : app_.get_subcommands()) {
      std::vector<std::string> flags;
      for (const CLI::Option* option : command->get_options()) {
        if (option->nonpositional()) flags.push_back(option->get_name());
      }
      for (const std::string& word : command->remaining()) {
        if (word.starts_with("--"))
          find_name(word.substr(0, word.find('=')), "", flags, "flag", " for " + command->get_name());
      }
    }
  }

  CLI::App& add(const std::string& name, const std::string& help, const std::function<Exit()>& command) {
    names_.push_back(name);
    return *app_.add_subcommand(name, help)->callback([this, command] { chosen_ = command; });
  }

  static void add_text(CLI::App& command, const std::string& name, std::optional<std::string>& text,
                       const std::string& type, const std::string& help) {
    command.add_option_function<std::string>(
               name, [&text](const std::string& typed) { text = typed; }, help)
        ->type_name(type)
        ->take_last();
  }

  static void add_source(CLI::App& command, SourceArguments& source) {
    command.add_option("FILE", source.file, "A tournament file, or a game's name for its example")
        ->required()
        ->type_name("");
    add_text(command, "--games", source.games, "N",
             "Play this many games in each match, in place of the file's `games`");
    add_text(command, "--seed", source.seed, "S", "Use this seed for the deals and all other chance");
    // CLI11 would split a value in brackets at its commas, were it bound to the vector itself.
    command.add_option("--set", "Change one value of the file, such as rules.stacking=true; repeatable")
        ->each([&source](const std::string& setting) { source.settings.push_back(setting); })
        ->type_name("PATH=VALUE")
        ->expected(1)
        ->take_all();
  }

  static void add_playing(CLI::App& command, RunArguments& arguments, const std::string& no_report_help) {
    add_source(command, arguments.source);
    add_text(command, "--out", arguments.out, "DIR", "The results folder [results/<file's stem>]");
    command.add_flag("--quiet", arguments.quiet, "Print only warnings and errors");
    command.add_flag("--no-report", arguments.no_report, no_report_help);
    command.add_option("--threads", arguments.threads, "Threads to play on [all cores]")
        ->check(CLI::Range(1, kMostThreads).description(""))
        ->type_name("N");
  }

  static void add_resuming(CLI::App& command, RunArguments& arguments) {
    CLI::Option* resume =
        command.add_flag("--resume", arguments.resume,
                         "Go on with the run in the folder, or extend it to more games or more agents");
    resume->excludes(
        command.add_flag("--force", arguments.force, "Start afresh, even over an unfinished run"));
    command
        .add_flag("--allow-changes", arguments.allow_changes, "Resume although a plugin or a bot has changed")
        ->needs(resume);
  }

  static CLI::Option* add_port(CLI::App& command, std::uint16_t& port) {
    return command.add_option("--port", port, "The port to serve the page on [any free one]")
        ->check(CLI::Range(1, 65'535).description(""))
        ->type_name("N");
  }

  static void add_plugins(CLI::App& command, std::vector<std::string>& plugins) {
    command.add_option("--plugin", plugins, "Load this plugin first; repeatable")
        ->type_name("PLUGIN")
        ->allow_extra_args(false);
  }

  static void add_trust(CLI::App& command, bool& trust) {
    command.add_flag("--trust", trust, "Run the plugins and bots that someone else's folder names");
  }

  static void add_folder(CLI::App& command, std::string& folder) {
    command.add_option("DIR", folder, "A results folder")->required()->type_name("");
  }

  const Registry* registry_;
  CLI::App app_{
      "croupier plays card-game tournaments, and tells which strategy wins, by how much, and how surely.",
      "croupier"};
  std::vector<std::string> names_;
  std::function<Exit()> chosen_;

  RunArguments run_;
  ExploitArguments exploit_;
  ReplayArguments replay_;
  ExportArguments export_;
  PlayArguments play_;
  SolveArguments solve_;
  CheckArguments check_;
  ListArguments list_;
  GenerateArguments generate_;
  ReportArguments report_;
  CompareArguments compare_;
};

Exit guarded(int argc, char** argv, const Registry& registry) {
  try {
    const Exit exit = CommandLine(registry).execute(argc, argv);
    if (std::fflush(stdout) != 0)
      throw std::system_error(errno, std::generic_category(), "cannot write the output");
    return exit;
  } catch (const InputError& error) {
    warn(error.place().empty() ? "croupier: " + error.cause() : error.what());
    return Exit::kBadInput;
  } catch (const Stopped&) {
    warn("croupier: stopped");
    return Exit::kInterrupted;
  } catch (const std::exception& error) {
    warn(std::string("croupier: ") + error.what());
    return Exit::kFailed;
  }
}

}  // namespace

int run_command_line(int argc, char** argv, const Registry& registry) {
  return static_cast<int>(guarded(argc, argv, registry));
}

}  // namespace croupier::cli
