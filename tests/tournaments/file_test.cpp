// Reading tournament files.
#include <gmock/gmock.h>

#include "croupier/tests/support/tournament.h"
#include "croupier/tournaments/results/yaml_text.h"

namespace croupier::test {
namespace {

using testing::HasSubstr;

void expect_refusals(const std::vector<std::pair<std::string, std::string>>& cases) {
  for (const auto& [yaml, message] : cases) EXPECT_THAT(refusal_of(yaml), HasSubstr(message)) << yaml;
}

TEST(File, AMistakeIsRefusedWithItsPlaceAndASuggestion) {
  const std::string uno = "game: uno\nagents:\n  - random\n";
  expect_refusals({
      {uno + "  - type: gredy\n",
       R"(t.yaml:4:11: unknown agent type "gredy" for uno; did you mean "greedy"?)"},
      {uno + "gmaes: 5\n", R"(t.yaml:4:1: unknown key "gmaes"; did you mean "games"?)"},
      {"game: unno\nagents: [random]", R"(t.yaml:1:7: unknown game "unno"; did you mean "uno"?)"},
      {uno + "rules: {stackng: true}",
       R"(t.yaml:4:9: unknown rule "stackng" for uno; did you mean "stacking"?)"},
      {uno + "rules: {wild_four: strcit}",
       R"(t.yaml:4:20: wild_four: unknown choice "strcit"; did you mean "strict"?)"},
      {uno + "  - {name: 闪电, type: greedy, params: {atack: 1}}",
       R"(t.yaml:4:39: unknown parameter "atack" for greedy; did)"},
      {uno + "seats: 11", R"(t.yaml:4:8: seats: "11" is out of range; use 2 to 10)"},
      {uno + "games: 0", "t.yaml:4:8: games: \"0\" is out of range"},
      {uno + "games:\nseed: 1", "t.yaml:4:1: games: expected a single value, but found nothing"},
      {uno + "confidence: 95", "t.yaml:4:13: confidence: \"95\" is out of range"},
      {uno + "seed: 1\nseed: 2", R"(t.yaml:5:1: duplicate key "seed")"},
      {uno + "seed: 1\nSeed: 2", R"(t.yaml:5:1: duplicate key "Seed")"},
      {uno + "  - random", R"(t.yaml:4:5: duplicate agent name "random")"},
      {uno + "  - greedy\nseats: 3", "t.yaml:5:8: 3 seats cannot be filled"},
      {uno + "reaction: 250", "t.yaml:4:11: mean: \"250\" needs a unit"},
      {uno + "reaction: {mean: 250ms}", "t.yaml:4:11: this reaction needs an `sd`"},
      {uno + "reaction: {model: exgaussian, mean: 1s, sd: 1ms, tau: 2ms}", "`tau` cannot be above `sd`"},
      {uno + "confidence: 95", "use 0.5 to 0.999999, or a % sign"},
      {uno + "  - greedy\nstop: {precision: 1}", "use 0 to 0.99, or a % sign"},
      {uno + "stacking: true", "; a rule of the game goes under `rules`"},
      {uno + "  - {type: greedy, attack: 3}", "; a parameter of its type goes under `params`"},
      {uno + "sweep: {hand_size: [1]}", "; the path of a rule is rules.NAME"},
      {uno + "rules:\n  - stacking: true", "t.yaml:5:3: expected `key: value` pairs, with no dashes"},
      {"game:uno\nagents: [random]", "t.yaml:1:5: put a space after this colon"},
      {uno + "matches: 3", "t.yaml:4:10: `matches` goes only with"},
      {uno + "format: random_tables", "t.yaml:4:9: random_tables needs `matches: 1`"},
      {uno + "  - {name: \"a\\e[2J\", type: random}",
       "t.yaml:4:12: the name \"a\\x1B[2J\" holds a control character"},
      {"game: uno", "t.yaml:1:1: a tournament needs `agents`"},
      {"agents: [random]", "t.yaml:1:1: a tournament needs `game`"},
      {"", "t.yaml: the tournament file is empty"},
  });
}

TEST(File, SlipsOfTypingGetTheirCauseAndTheFix) {
  expect_refusals({
      {"game: uno\nagents:\n\t- random", "t.yaml:3:1: YAML cannot be indented with tabs"},
      {"game： uno", "t.yaml:1:5: this is a full-width colon"},
      {"game: “uno”", "t.yaml:1:7: YAML does not know curly quotes"},
      {"name: caf\xE9\n", "t.yaml:1:10: this is not UTF-8"},
      {"name: \xC9\xC1\xB5\xE7\n", "t.yaml:1:7: this is not UTF-8"},
      {"game: uno\n---\ngame: war", "t.yaml:3:1: a second YAML document"},
      {"game: uno\nname: \"open\nagents: [random]\n", "never closed"},
      {"{game: uno, agents: [random], games: 10,000}", "a comma inside { } ends a value"},
      {"game: uno\nagents: [random]\nconfidence: 0,9", "has a comma"},
      {",", "stray comma"},
      {"name: \"open\nseats: 4\ngames: 7 # 12\"\ngame: uno", "t.yaml:1:7: this quote is never closed"},
      {"name: &n 'open\n", "t.yaml:1:7: this quote is never closed"},
      {"name: !Go team", "t.yaml:1:7: YAML takes a word that starts with ! for a tag"},
      {"variants:\n  普通： {}", "t.yaml:2:5: this is a full-width colon"},
      {"sweep: {games: [250, 1,500]}", "t.yaml:1:23: inside [ ] a comma ends a value"},
      {"sweep: {games: [1,000]}", "t.yaml:1:18: inside [ ] a comma ends a value"},
      {"sweep: {rules.flip_rate: [0,5, 2]}", "t.yaml:1:28: inside [ ] a comma ends a value"},
      {"game: uno\nagents: [random]\nrules: {stacking:true}", "put a space after the colon"},
      {"game: uno\nagents:\n  -random\n  -greedy", "t.yaml:3:3: put a space after each dash"},
      {"game: uno\nagents: greedy, random", "needs brackets, as in \"[greedy, random]\""},
      {"game: uno\nagents:\n  - greedy: {attack: 30}",
       "t.yaml:3:5: write this agent as {type: greedy, params:"},
      {"game: ｕｎｏ", "it has full-width characters"},
      {"game: uno\nagents: [greedy，random]", "it has full-width characters"},
      {"game: uno\nagents: [random]\ngames: １００", "it has full-width characters"},
      {"```yaml\ngame: uno\n```", "t.yaml:1:1: this is a Markdown fence"},
      {"name: \"A\"\n\tgame: uno", "t.yaml:2:1: YAML cannot be indented with tabs"},
      {"game: uno\nagents: [random]\ngames：5", "t.yaml:3:6: this is a full-width colon"},
      {"agents: [“a, b”]", "t.yaml:1:10: YAML does not know curly quotes"},
      {"game: uno\nrules:\n  stacking: on\n  target_score", R"(t.yaml:4:3: "target_score" needs a colon)"},
      {"game: uno\nrules: {target_score, stacking: on}", R"(t.yaml:2:9: "target_score" needs a colon)"},
      {"sweep: {rules.target_score: [100, , 200]}", "t.yaml:1:35: the list has an empty item"},
      {"sweep:\n  seed:\n    - 1\n    -\n    - 2", "t.yaml:5:5: the list has an empty item"},
      {"variants: {Stack?: {rules.stacking: true}}", "t.yaml:1:17: inside { } or [ ], text that holds a ?"},
      {"name: 'Kid's game'\ngame: uno", "t.yaml:1:12: the apostrophe before this point ends the quoted text"},
      {R"(dir: "C:\Users\me\bots")", "a backslash starts an escape"},
      {R"(dir: "C:\Data")", "a backslash starts an escape"},
      {"game: uno\nagents: [{name: Null, type: random}]",
       "t.yaml:2:11: this name is missing; YAML reads Null"},
      {"{\"game\": \"uno\",\n\t\"agents\": [\"random\"], \"seed\": [1, 2], \"gmaes\": 5}",
       "t.yaml:2:40: unknown key"},
      {R"({"seed": 1, "seed": 2})", R"(t.yaml:1:13: duplicate key "seed")"},
  });
}

TEST(File, AKeyWithoutAColonIsRefusedAtAnyLevel) {
  const std::string uno = "game: uno\nagents: [random]\n";
  expect_refusals({
      {uno + "stop", R"(t.yaml:3:1: "stop" needs a colon)"},
      {uno + "stop\n", R"(t.yaml:3:1: "stop" needs a colon)"},
      {uno + "variants:\n  Plain: {}\n  Big hands\n", R"(t.yaml:5:3: "Big hands" needs a colon)"},
      {uno + "variants: {Plain: {}, 'Big: hands'}", "t.yaml:3:23: "},
      {uno + "metrics: [{event: plays, where}]", R"(t.yaml:3:26: "where" needs a colon)"},
      {"{game: uno, stop, agents: [random]}", R"(t.yaml:1:13: "stop" needs a colon)"},
      {"game: uno\nagents:\n  - type: greedy\n    params\n  - random",
       R"(t.yaml:4:5: "params" needs a colon)"},
  });
  EXPECT_THAT(refusal_of(uno, {{"rules", "{target_score}", "--set"}}), HasSubstr("needs a colon"));
}

TEST(File, ALineWithoutAColonIsBlamedAndNotTheKeyBelowIt) {
  const std::string uno = "game: uno\nagents: [random]\n";
  expect_refusals({
      {"----\n" + uno, "t.yaml:1:1: YAML allows a line of dashes only if it has exactly three"},
      {"----\n# A comment\n" + uno, "t.yaml:1:1: YAML allows a line of dashes"},
      {uno + "--\nseed: 1", "t.yaml:3:1: YAML allows a line of dashes"},
      {"---\nA title\nover two lines\n\n" + uno, R"(t.yaml:2:1: "A title" needs a colon)"},
      {uno + "stop\n  decided: true", R"(t.yaml:3:1: "stop" needs a colon)"},
      {"game: uno\nagents\n  - random\nseed: 1", R"(t.yaml:2:1: "agents" needs a colon)"},
      {"game: uno\nagents:\n- random\nstop\nseed: 1", R"(t.yaml:4:1: "stop" needs a colon)"},
      {"name: Two\n  lines\nstop\n" + uno, R"(t.yaml:3:1: "stop" needs a colon)"},
      {uno + "rules:\n  jump_in: on\n  stacking\nseed: 1", R"(t.yaml:5:3: "stacking" needs a colon)"},
      {"name: Two\n  lines\ngame: uno: war", "t.yaml:3:10: unexpected colon"},
      {"game: uno\nagents:\n  - greedy\n    params: {}", "t.yaml:4:11: unexpected colon"},
  });
}

TEST(File, HoweverItIsSavedOrSpelledItMeansTheSame) {
  const std::string clean =
      "game: heart_attack\ngames: 10000\nseed: 10\nreaction: 250ms\nrules:\n  flips_wait: false\n"
      "agents:\n  - name: 闪电\n    type: reflex\n    params: {false_rate: 0.05}\n  - random\n";
  const auto with = [&](const std::string& from, const std::string& to) {
    std::string text = clean;
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
      text.replace(at, from.size(), to);
    return text;
  };
  std::string utf16 = "\xFF\xFE";
  for (const char c : with("闪电", "\"\\u95EA\\u7535\"")) utf16 += std::string{c, '\0'};
  for (const std::string& text :
       {"\uFEFF" + clean, utf16, with("\n", "\r\n"), with(" ", "\u00A0"), "---\n" + clean + "...\n",
        clean + "---\n", with("game: heart_attack", "Game: Heart-Attack"), with("10000", "10,000"),
        with("10000", "1e4"), with("seed: 10", "seed: 010"), with("0.05", "5%"), with("250ms", "250 ms"),
        with("false\n", "off\n"),
        with("{false_rate: 0.05}", "{<<: [&a {false_rate: 0.05}, *a, {false_rate: 1}]}"),
        clean.substr(0, clean.find("agents")) +
            "agents:\n  闪电: {type: reflex, params: {false_rate: 0.05}}\n  random:\n",
        std::string("{\n\t\"game\": \"heart_attack\", \"seed\": 10, \"reaction\": \"250ms\", \"rules\": "
                    "{\"flips_wait\": false},"
                    "\"agents\": [{\"name\": \"闪电\", \"type\": \"reflex\", \"params\": {\"false_rate\": "
                    "0.05}}, \"random\"]}")}) {
    EXPECT_EQ(to_yaml(spec_of(text).filled), to_yaml(spec_of(clean).filled)) << text;
  }
}

TEST(File, WhatOnlyResemblesASlipIsRead) {
  const std::string uno = "\ngame: uno\nagents: [random]\n";
  EXPECT_EQ(spec_of("name: \"Two\n  lines\"" + uno).name, "Two lines");
  EXPECT_EQ(spec_of("name:\n  问题：谁赢" + uno).name, "问题：谁赢");
  EXPECT_EQ(spec_of("name: \"Part two\n  question: why?\"" + uno).name, "Part two question: why?");
  EXPECT_EQ(spec_of(uno, {{"name", "实验： 一", "--set"}}).name, "实验： 一");
  EXPECT_EQ(spec_of("sweep: {games: [1,2,\n  3,4]}" + uno).games(), 10);
  EXPECT_EQ(spec_of("name: !!str 007" + uno).name, "007");
  EXPECT_EQ(spec_of("sweep: {games: [1,200,300]}" + uno).games(), 501);
  EXPECT_EQ(spec_of("name: >\n  Two\n  lines" + uno).name, "Two lines");
  EXPECT_EQ(spec_of("name: |\n  a： b\n  \tc" + uno).name, "a： b  c");
  EXPECT_EQ(spec_of("name: “Greedy” vs “Random”" + uno).name, "“Greedy” vs “Random”");
  EXPECT_EQ(spec_of(R"(name: "a\_b é")" + uno).name, "a\u00A0b é");
  EXPECT_EQ(spec_of("sweep: {games: [\n\t1,\n\t2\n\t]}" + uno).games(), 3);
  EXPECT_EQ(spec_of("sweep: {rules.target_score: [null, 100]}" + uno).variants.size(), 2);
  EXPECT_EQ(spec_of("name: |\n  x - !!int |-\n  y" + uno).name, "x - !!int |- y");
  EXPECT_EQ(spec_of(uno, {{"agents", "{random: , greedy: }", "--set"}}).variants[0].entrants.size(), 2);
  EXPECT_EQ(spec_of("variants: {A: , 'B: C' : , D: # none\n}" + uno).variants.size(), 3);
  EXPECT_EQ(spec_of("game: uno\nagents:\n  Null: random\n  greedy:").variants[0].entrants[0].name, "Null");
}

TEST(File, WhatOtherProgramsWriteIsRead) {
  const std::string uno = "\ngame: uno\nagents: [random]\n";
  EXPECT_EQ(spec_of("seed: 0xBEEF" + uno).variants[0].seed, 0xBEEF);
  EXPECT_EQ(spec_of("sweep:\n  games:\n  - !!int |-\n    1\n  - !!int >-\n    2" + uno).games(), 3);
  EXPECT_EQ(spec_of("seed: 0o17" + uno).variants[0].seed, 15);
  EXPECT_EQ(spec_of("name: !!null \"null\"" + uno).name, "t");
  EXPECT_EQ(spec_of("\"$schema\": tournament.schema.json" + uno).name, "t");
  EXPECT_EQ(spec_of("x-defaults: &d {type: greedy}\ngame: uno\nagents: [*d]").variants[0].entrants[0].name,
            "greedy");
}

TEST(File, JsonMayEscapeAnEmojiInTwoHalves) {
  EXPECT_EQ(spec_of(R"({"name": "\ud83e\udd8a \\ud83e", "game": "uno", "agents": ["random"]})").name,
            "🦊 \\ud83e");
  EXPECT_EQ(spec_of(R"({"name": "\ud83e\udd8a \\ud83e", "game": "uno", "agents": ["random"],})").name,
            "🦊 \\ud83e");
}

TEST(File, NamesThatLookLikeValuesStayText) {
  const Spec spec = spec_of(
      "game: uno\nrules:\nagents: [{name: no, type: random}, {name: 007, type: random}, {name: 'null', type: "
      "random}]");
  for (const Spec& read : {spec, spec_of(to_yaml(spec.filled))}) {
    EXPECT_EQ(read.variants[0].entrants[0].name, "no");
    EXPECT_EQ(read.variants[0].entrants[1].name, "007");
    EXPECT_EQ(read.variants[0].entrants[2].name, "null");
  }
}

TEST(File, CharactersThatCannotBeSeenReadBackTheSame) {
  const Spec spec = spec_of(
      R"({game: uno, agents: [{name: "a\u200Bc\u00A0d", type: random}, {name: ac d, type: random}]})");
  EXPECT_EQ(spec_of(to_yaml(spec.filled)).variants[0].entrants[0].name, "a\u200Bc\u00A0d");
  EXPECT_THAT(refusal_of(R"({game: uno, agents: [{name: "a\u202Eb", type: random}]})"),
              HasSubstr("holds a control character"));
}

TEST(File, AChangeThatASweepWouldUndoIsRefused) {
  EXPECT_EQ(
      refusal_of(
          "{game: uno, agents: [{name: Bob's, type: random}], sweep: {agents.Bob's.reaction: [1s, 2s]}}",
          {{"agents.Bob's.reaction.mean", "9s", "--set"}}),
      R"(--set: the file sweeps agents.Bob's.reaction; change the sweep instead, as in )"
      R"(--set 'sweep={agents.Bob'\''s.reaction.mean: [9s]}')");
}

TEST(File, AChangeThatEveryVariantWouldUndoIsRefused) {
  const std::string file = "{game: uno, agents: [random], variants: {A: {games: 3, seed: 2}, B: {games: 4}}}";
  EXPECT_THAT(refusal_of(file, {{"games", "20", "--games"}}),
              HasSubstr("--games: every variant sets its own games"));
  EXPECT_EQ(spec_of(file, {{"games", "20", "--games"}, {"variants", "", "--set"}}).games(), 20);
  EXPECT_EQ(spec_of(file, {{"seed", "9", "--seed"}}).variants[1].seed, 9);
  EXPECT_THROW(spec_of(file, {{"seed", "9", "--seed"}}, Purpose::kOneTable), InputError);
}

TEST(File, PastALimitItIsRefusedAtOnce) {
  std::string laughs = "a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n";
  for (int i = 1; i < 10; ++i) {
    laughs += "a" + std::to_string(i) + ": &a" + std::to_string(i) + " [";
    for (int j = 0; j < 10; ++j) laughs += "*a" + std::to_string(i - 1) + ",";
    laughs += "]\n";
  }
  std::string sixty = "game: uno\nseats: 10\nagents:\n";
  for (int i = 0; i < 60; ++i) sixty += "  - {type: random, name: r" + std::to_string(i) + "}\n";
  expect_refusals({
      {laughs, "with its aliases expanded, the file is over the limit"},
      {"a: &a [*a]", "this alias stands inside the value that it refers to"},
      {"a: " + std::string(40, '[') + std::string(40, ']'), "nested deeper than the limit of 32"},
      {sixty, "60 agents at 10 seats make 75,394,027,566 matches"},
      {sixty, "use `format: random_tables`"},
      {"game: uno\nagents: [random]\nname: " + std::string(201, 'x'), "over the limit of 200 characters"},
      {"game: uno\nagents: [random]\nsweep: {seed: {from: 0, to: 1e9}}",
       "1,000,000,001 variants, over the limit"},
  });
}

TEST(File, TheCommandLineChangesAnyValue) {
  const Spec spec = spec_of("{game: uno, agents: [{name: v1.2, type: greedy}, random]}",
                            {{"Rules.Stacking", "yes", "--set"},
                             {"agents.v1.2.params.attack", "3", "--set"},
                             {"agents.random.reaction.mean", "1s", "--set"},
                             {"games", "7", "--games"}});
  const Variant& variant = spec.variants[0];
  EXPECT_EQ(*variant.game->rules().find("stacking"), Value(true));
  EXPECT_EQ(*variant.entrants[0].strategy.params.find("attack"), Value(3.0));
  EXPECT_EQ(variant.entrants[1].reaction.to_value().show(), "{model: fixed, mean: 1s}");
  EXPECT_EQ(spec.games(), 8);
  EXPECT_EQ(refusal_of("{game: uno, agents: [random]}", {{"rules.stacking", "7", "--set x"}}),
            "--set x: stacking: \"7\" is neither true nor false");
}

}  // namespace
}  // namespace croupier::test
