# The same match twice: with each deal played from both seats, and with new cards for every game.
# A game has two hands, so that each player has the button once.
name: How many hands do duplicate deals save?
game: holdem
games: 25000
rules: {hands: 2}
agents:
  - {name: Loose, type: odds}
  - {name: Tight, type: odds, params: {call_margin: 0.1}}
variants:
  Duplicate: {}
  New cards: {seating: fixed}
