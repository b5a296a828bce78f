name: Does shedding points pay?
plugins: [build/libunloader.so]
game: uno
agents: [unloader, greedy, random]
expect: [{agent: unloader, better_than: random}]
