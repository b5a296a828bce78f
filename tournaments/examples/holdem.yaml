# Two players at a table, with 100 big blinds each. Every deal is played from both seats.
name: Do the odds pay?
game: holdem
games: 20000
agents: [odds, caller, raiser, random]
