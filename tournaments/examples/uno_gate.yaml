# A gate for CI: it plays only until it knows, and exits with 3 unless New is proven better.
name: Is the new bot better?
game: uno
games: 1e6                     # The cap.
stop: {decided: true}
agents:
  - {name: New, type: greedy}
  - {name: Old, type: greedy, params: {same_color: 0, attack: 0, wild: 50}}
expect:
  - {agent: New, better_than: Old}
