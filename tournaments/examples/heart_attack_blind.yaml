# A blind slap takes half the time. It wins the pile on a match, and costs two cards otherwise.
name: Is 2/3 the best threshold for slapping blind?
game: heart_attack
rules: {blind_slaps: true}
games: 6000
agents: [gambler, reflex]
sweep:
  agents.gambler.params.threshold: [0.667, 0.6, 0.5, 0.4, 0.35, 0.3, 0.2, 0.15]   # From a pile of 10 down to 3.
