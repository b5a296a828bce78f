# The table of `croupier play spades`. You take a seat, and the agent takes the other three.
name: Spades
game: spades
rules: {hands: 4}
reaction: 1s
agents: [{name: Steady, type: steady}]
