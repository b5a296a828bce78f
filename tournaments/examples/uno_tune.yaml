# `croupier tune` on this file searches Learner's weights, starting from none at all.
name: Can a search find greedy's weights?
game: uno
agents:
  - name: Learner
    type: greedy
    params: {wild: 0, wild_four: 0, attack: 0, same_color: 0, current_color: 0}
  - greedy
tune:
  agent: Learner
  params:
    wild: {from: -100, to: 100}
    wild_four: {from: -100, to: 100}
    attack: {from: -100, to: 100}
    same_color: {from: -30, to: 30}
    current_color: {from: -100, to: 100}
  budget: 5e6
