# A fixed order of picking up shortens the game, or sends it round in a circle for good.
name: How long is War without a shuffle?
game: war
rules: {max_turns: 5000}
games: 4000
agents: [pickup]
variants:
  shuffle: {}
  own_first: {agents.pickup.params.order: own_first}
  by_seat: {agents.pickup.params.order: by_seat}
