# A war costs two more cards. Careful gives up the pot instead, once it is short of cards.
name: Should a player with under 10 cards risk a war?
game: war
rules: {concede: true}
games: 100000
agents:
  - {name: Careful, type: pickup, params: {concede_below: 10}}
  - {name: Bold, type: pickup}
