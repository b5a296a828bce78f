# Every pair gets its stake back. `optimal` adapts to the table; `simple` plays as it always does.
name: A table that pays on any pair
game: video_poker
rules: {min_pair: 2, hands: 100}
games: 15000
agents: [optimal, simple]
