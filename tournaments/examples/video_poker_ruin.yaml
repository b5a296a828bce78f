# One chip a hand, until the chips run out or the evening ends. At 5 s a hand, 720 hands take an hour.
name: How likely is ruin, starting from 100 chips?
game: video_poker
rules: {chips: 100}
games: 1000
agents: [optimal, keep_made]
sweep:
  rules.hands: [250, 500, 1000, 2000, 4000]
