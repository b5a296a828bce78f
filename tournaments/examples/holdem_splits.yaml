name: Where does a caller lose its chips?
game: holdem
games: 100000
agents: [odds, caller]
splits:
  - seat
  - {name: saw_river, event: turns up, where: {round: river}}
  - {name: showed, event: shows, by: kind}
