# The counter bets 1 to 12 chips by the Hi-Lo count. At 100 rounds an hour, 10,000 rounds are 100 hours.
name: Does counting win, and at what risk of ruin?
game: blackjack
seats: 1
games: 1000
rules: {max_bet: 12, rounds: 10000}
agents: [counter]
sweep:
  rules.chips: [100, 200, 400, 800]
