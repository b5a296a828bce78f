# An ace can be lost only face down in a war.
name: Do four aces beat the other 48 cards?
game: war
rules:
  ace: high
  short_war: lose
  shuffle_hands: true
  starting_hands:
    - [A, A, A, A]
    - [2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K, 2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K,
       2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K, 2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K]
seating: fixed                 # The first agent always gets the first hand.
games: 100000
agents:
  - {name: Four aces, type: pickup}
  - {name: The rest, type: pickup}
