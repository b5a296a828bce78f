# Slapping a jack is the only move, so `random` plays it perfectly, and only the reactions differ.
name: Is it better to be quick or steady?
plugins: [slapjack.py]
game: slapjack
games: 10000
agents:
  - {name: Quick, type: random, reaction: {mean: 280ms, sd: 120ms}}
  - {name: Steady, type: random, reaction: {mean: 290ms, sd: 10ms}}
sweep:
  rules.pace: [600ms, 300ms, 250ms]
