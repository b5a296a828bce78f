# Skill is the expert's win rate against three greedy players. Against `random`, a rule could seem to reward skill
# only because it gives careless players one more way to go wrong.
name: What do the house rules do?
game: uno
seats: 4
games: 40000
reaction: {mean: 2s, sd: 600ms}   # Varied times make jumping in a real race.
agents:
  - {name: Expert, type: expert}
  - {type: greedy, copies: 3}
metrics: [choices, lead_changes, comeback]
variants:
  Plain: {}
  Stacking: {rules.stacking: true}
  Draw to match: {rules.draw_to_match: true}
  Seven-zero: {rules.seven_zero: true}
  Jump in: {rules.jump_in: true}
  Voluntary draw: {rules.voluntary_draw: true}
charts:
  - {name: skill, title: "Which rules reward skill?", x: variant, y: win_rate, agents: [Expert], size: [12cm, 7cm]}
