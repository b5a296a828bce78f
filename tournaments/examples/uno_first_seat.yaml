# Equal players, so any difference between the seats is the seat's. A fair share is 1 / seats.
name: What is going first worth?
game: uno
games: 60000
agents: [greedy]
sweep:
  seats: {from: 2, to: 10}
