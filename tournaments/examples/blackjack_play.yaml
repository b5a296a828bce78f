# The table of `croupier play blackjack`: six decks, and 100 chips to start with.
name: Blackjack
game: blackjack
seats: 1
rules: {chips: 100}
agents: [basic]
