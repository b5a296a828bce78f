# Each entry is a whole team. The mixed one has a steady player whose partner plays at random.
name: How much does a weak partner cost?
game: spades
games: 20000
agents:
  - {name: Steady, type: steady}
  - {name: Mixed, team: [steady, random]}
  - {name: Random, type: random}
