# A lone agent fills the table, so this is about the game itself: turns, wars and their depth.
name: How long is a game of War?
game: war
games: 40000
agents: [pickup]
sweep:
  rules.face_down: [1, 3]
  seats: [2, 3, 4]
