# The table of `croupier play blackjack`: six decks, and 200 chips to start with.
name: Blackjack
game: blackjack
seats: 1
rules: {chips: 200, bet: 2, max_bet: 50}
agents: [basic]
