name: How well does a straight player do at Leduc poker?
plugins: [leduc.py, straight.py]
game: leduc
games: 100000
agents: [straight, solved]
