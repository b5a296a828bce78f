# War has one decision: the order in which the winner picks up the pot. Does it matter?
name: Does the order of picking up matter?
game: war
format: gauntlet               # Each order against a player who shuffles the pot.
games: 20000
agents:
  - {name: shuffle, type: pickup}
  - {name: high_first, type: pickup, params: {order: high_first}}
  - {name: low_first, type: pickup, params: {order: low_first}}
  - {name: own_first, type: pickup, params: {order: own_first}}
  - {name: own_last, type: pickup, params: {order: own_last}}
  - {name: by_seat, type: pickup, params: {order: by_seat}}
