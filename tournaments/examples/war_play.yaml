# The table of `croupier play war`.
name: War
game: war
rules: {ace: high, face_down: 3, flip_time: 500ms}
agents:
  - {name: Shuffler, type: pickup}
