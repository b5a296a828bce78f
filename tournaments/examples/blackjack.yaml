# Six decks, and 100 rounds of one chip in each game. All the variants play the same shoes.
name: What do the house rules cost?
game: blackjack
seats: 1
games: 100000
agents: [basic]
variants:
  Standard: {}
  Pays six to five: {rules.blackjack_pays: 1.2}
  Hits soft 17: {rules.soft_17: hit}
  Late surrender: {rules.surrender: true}
