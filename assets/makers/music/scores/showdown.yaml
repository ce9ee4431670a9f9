# The showdown and the avenger's search, in D minor over drums. The horn has the theme's first notes.
tempo: 104
bar: 8
decibels: -23
parts:
  horn: {program: 60, decibels: 0, pan: -0.2, swells: true}
  violins: {program: 48, decibels: -1, pan: 0.2, swells: true}
  cellos: {program: 48, decibels: -4, pan: 0.3, lowest: g2, ring: 0.6}
  shiver: {program: 44, decibels: -10, pan: -0.4, lowest: a3}
  bass: {program: 43, decibels: -8, lowest: e2}
  taiko: {program: 116, decibels: -5}
sections:
  standing off:
    chords: Dm | Dm | Dm | Dm
    cellos: &drive R R F R R F O F
    taiko: &heart d3 d3:3 -:4 | d3 d3:3 -:2 a3 a3
    shiver: &held 1+2+3:8
  a hand moves:
    chords: Dm | Dm | Eb | Dm | Dm | Bb | Gm | A
    horn: >-
      -:8 | a3:3 c4 d4:4 | eb4:6 g4:2 | d4:6 -:2 |
      a3:3 c4 d4:2 e4:2 | f4:6 d4:2 | g4:4 bb4:2 g4:2 | a4:4 e4:4
    cellos: *drive
    shiver: *held
    bass: R:8
    taiko: *heart
  no way back:
    chords: Gm | Dm | Eb | Bb | Gm | Eb | Asus4 | A
    violins: >-
      d5:4 bb4:2 d5:2 | f5:6 d5:2 | g5:4 eb5:2 g5:2 | f5:8 |
      bb5:4 a5:2 g5:2 | g5:4 bb5:4 | a5:8 | ~:4 -:4
    horn: g4:8 | a4:4 f4:4 | bb4:4 g4:4 | d4:8 | d4:8 | eb4:8 | d4:8 | c#4:6 -:2
    cellos: *drive
    bass: R:8
    taiko: d3:3 d3:3 a3:2 | d3:3 d3:2 a3 a3 a3
form: [standing off, a hand moves, no way back]
