# Neither player ever slaps by mistake. One gets faster, 5 ms at a time.
name: What are 10 ms worth?
game: heart_attack
reaction: {mean: 250ms, sd: 50ms}
agents:
  - {name: Trainee, type: reflex}
  - {name: Rival, type: reflex}
sweep:
  agents.Trainee.reaction.mean: {from: 250ms, to: 220ms, step: -5ms}
