name: Does it matter where you pass in Hearts?
plugins: [hearts.py]
game: hearts
rank_by: place
games: 4000
agents:
  - {type: cautious, copies: 2}
  - {type: random, copies: 2}
sweep:
  rules.passing: [none, left, across, right]
