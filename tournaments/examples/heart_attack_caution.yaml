# More caution means fewer false slaps but slower ones. Thinker's rival keeps a caution of 3.
name: What is the best caution for each penalty?
game: heart_attack
rules: {time_limit: 60s}
reaction: {mean: 170ms, sd: 30ms}   # The hand alone; thinking comes on top.
games: 1200
agents:
  - {name: Thinker, type: diffusion}
  - {name: Rival, type: diffusion}
sweep:
  rules.penalty: [1, 2, 4, 8]
  agents.Thinker.params.caution: {from: 1, to: 4.5, step: 0.5}
