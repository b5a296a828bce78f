# All five play the same cards. `croupier solve` on this file gives the exact returns.
name: What does each strategy return?
game: video_poker
rules: {hands: 100}
seats: 5
games: 3000
agents: [optimal, simple, keep_made, stand_pat, random]
variants:
  9/6: {}
  8/5: {rules.paytable: 8/5}
