# The table of `croupier play uno`. You take a seat, and the agents take the others.
name: UNO
game: uno
rules: {uno_call: true, jump_in: true, draw_time: 400ms}
seats: 4
reaction: {mean: 1.6s, sd: 300ms}
agents:
  - {name: Greedy, type: greedy}
  - {name: Expert, type: expert}
  - {name: Random, type: random, copies: 2}
