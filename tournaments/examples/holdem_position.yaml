# Two equal players keep their seats, so their difference is the worth of the position. Seat 2 has the button.
name: What is position worth?
game: holdem
games: 100000
seating: fixed
agents:
  - {name: Big blind, type: odds}
  - {name: Button, type: odds}
variants:
  No limit: {}
  Limit: {rules.betting: limit}
