# The table of `croupier play holdem`. You take a seat, and the agents take the others.
name: Texas hold'em
game: holdem
rules: {hands: 20}
seats: 4
reaction: 1s
agents:
  - {name: Odds, type: odds, copies: 2}
  - {name: Caller, type: caller, copies: 2}
