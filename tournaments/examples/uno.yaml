# Is a little thought worth anything in UNO? Each deal is played twice, with the seats exchanged.
name: Does greed pay?
game: uno
games: 10000
agents:
  - name: Greedy
    type: greedy
  - random
