# A bot in another language. This file runs the command below, so read such a file before you run it.
name: A Python bot
game: uno
games: 1000
agents:
  - {name: Python, type: external, params: {command: [python3, bot.py], timeout: 5s}}
  - random
