name: Does it pay to keep wild cards?
plugins: [agents.py]
game: uno
games: 2000
agents: [thrifty, first]
sweep:
  agents.thrifty.params.thrift: [0, 0.5, 1]
