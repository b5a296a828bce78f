# The same match twice: with each deal played from both seats, and with new cards for every hand.
name: How many hands do duplicate deals save?
game: holdem
games: 100000
agents:
  - {name: Loose, type: odds}
  - {name: Tight, type: odds, params: {call_margin: 0.1}}
variants:
  Duplicate: {}
  New cards: {seating: fixed, rules.hands: 2, games: 50000}
