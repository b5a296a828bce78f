# Skill is Greedy's win rate against three random players, fairness is the seats' win rates, and length is `duration`.
name: What do the house rules do?
game: uno
seats: 4
games: 40000
reaction: {mean: 2s, sd: 600ms}   # Varied times, so that jumping in is a real race.
agents:
  - {name: Greedy, type: greedy}
  - {type: random, copies: 3}
variants:
  Plain: {}
  Stacking: {rules.stacking: true}
  Draw to match: {rules.draw_to_match: true}
  Seven-zero: {rules.seven_zero: true}
  Jump in: {rules.jump_in: true}
  All four: {rules: {stacking: true, draw_to_match: true, seven_zero: true, jump_in: true}}
