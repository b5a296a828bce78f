# Four players slap for a minute. The slower they are, the more often they slap by mistake.
name: The four classic players
game: heart_attack
rules: {time_limit: 60s}
seats: 4
agents:
  - {name: Lightning, type: reflex, params: {false_rate: 2%}, reaction: {mean: 180ms, sd: 30ms}}
  - {name: Gale, type: reflex, params: {false_rate: 5%}, reaction: {mean: 220ms, sd: 30ms}}
  - {name: Steady, type: reflex, params: {false_rate: 8%}, reaction: {mean: 260ms, sd: 30ms}}
  - {name: Sluggish, type: reflex, params: {false_rate: 12%}, reaction: {mean: 320ms, sd: 30ms}}
