# All five play the same cards. `croupier solve` on this file gives the exact returns.
name: What does each strategy return?
game: video_poker
rules: {hands: 100}
seats: 5
games: 3000
agents: [optimal, simple, keep_made, stand_pat, random]
variants:
  Full pay (9/6): {}
  Short pay (8/5): {rules.paytable: {full_house: 8, flush: 5}}
