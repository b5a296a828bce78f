# With both playing an equilibrium, the first seat loses 1/18 of a chip a game: -0.0556.
name: What is the first seat worth in Kuhn poker?
plugins: [kuhn.py, equilibrium.py]
game: kuhn
seating: fixed
games: 1e6
agents:
  - {name: First, type: equilibrium}
  - {name: Second, type: equilibrium}
