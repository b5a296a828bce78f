# The table of `croupier play heart_attack`. These two are about as fast as a person who must first spot a pair.
name: Heart Attack
game: heart_attack
rules: {match: top, flip_rate: 1.5, time_limit: 60s}
seats: 3
agents:
  - {name: Hasty, type: reflex, params: {false_rate: 3%}, reaction: {mean: 520ms, sd: 90ms}}
  - {name: Careful, type: reflex, params: {attentiveness: 90%}, reaction: {mean: 620ms, sd: 90ms}, copies: 2}
