# The machine of `croupier play video_poker`: 9/6 Jacks or Better, until the chips run out.
name: Jacks or Better
game: video_poker
rules: {chips: 100, bet: 1, max_bet: 5, hands: 10000}
seats: 1
games: 1000
agents: [optimal]
