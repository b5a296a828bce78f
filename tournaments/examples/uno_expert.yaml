# `croupier run` plays the match. `croupier tune` searches on from the weights that the expert ships with.
name: The expert against greedy
game: uno
games: 200000
agents: [expert, greedy]
tune:
  agent: expert
  budget: 2e7
  params:
    wilds: {from: 60, to: 460}
    wilds_late: {from: 0, to: 160}
    wilds_in_danger: {from: -490, to: -90}
    wild_fours: {from: 40, to: 440}
    wild_fours_late: {from: -430, to: -30}
    wild_fours_in_danger: {from: -990, to: -590}
    skips: {from: 50, to: 210}
    skips_in_danger: {from: -140, to: 20}
    draw_twos: {from: -100, to: 60}
    draw_twos_in_danger: {from: -590, to: -190}
    backed_attacks: {from: -20, to: 140}
    twin_attacks: {from: 60, to: 220}
    colors: {from: -180, to: -20}
    colors_uncovered: {from: -160, to: 0}
    longest: {from: -70, to: 90}
    coverage: {from: -630, to: -230}
    coverage_late: {from: 40, to: 440}
    out_next_turn: {from: -80, to: 80}
    turns_left: {from: -60, to: 100}
    follows: {from: 0, to: 400}
    follows_late: {from: 10, to: 170}
    in_color: {from: -80, to: 80}
    attacks_in_color: {from: -120, to: 40}
    stuck: {from: -60, to: 100}
    stuck_in_danger: {from: 280, to: 680}
    stuck_late: {from: -90, to: 70}
    stuck_and_follows: {from: -100, to: 60}
    favorite: {from: -120, to: 40}
    left_in_color: {from: -350, to: 50}
    left_in_face: {from: -80, to: 80}
    inflicted: {from: -190, to: -30}
    inflicted_in_danger: {from: -70, to: 90}
    must_draw: {from: -30, to: 130}
