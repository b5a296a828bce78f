# The rules in the box. Both players are greedy, but one is a fifth of a second quicker to call and to catch.
name: The official rules, to 500 points
game: uno
rules: {wild_four: challenge, voluntary_draw: true, uno_call: true, target_score: 500}
games: 10000
agents:
  - {name: Quick, type: greedy, reaction: {mean: 1.8s, sd: 500ms}}
  - {name: Slow, type: greedy, reaction: {mean: 2s, sd: 500ms}}
