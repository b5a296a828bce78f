# Hasty is 30 ms faster, and more and more careless.
name: How many false slaps cancel a 30 ms lead?
game: heart_attack
games: 6000
agents:
  - {name: Hasty, type: reflex, reaction: {mean: 220ms, sd: 50ms}}
  - {name: Careful, type: reflex, reaction: {mean: 250ms, sd: 50ms}}
sweep:
  agents.Hasty.params.false_rate: {from: 0, to: 14%, step: 2%}
