name: Does a little risk pay in Hanabi?
plugins: [hanabi.py]
game: hanabi
games: 500
agents:
  - {name: Bold, type: careful, params: {sure: 0.6}}
  - {name: Certain, type: careful, params: {sure: 1}}
  - {name: Mixed, team: [{type: careful, params: {sure: 0.6}}, {type: careful, params: {sure: 1}}]}
