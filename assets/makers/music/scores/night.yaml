# The nights and the votes, in D minor. The harp never rests, so it covers the sound of a click.
tempo: 56
bar: 8
decibels: -26
parts:
  shakuhachi: {program: 77, decibels: 0, pan: 0.15, swells: true}
  celesta: {program: 8, decibels: 1, pan: 0.35, ring: 2}
  harp: {program: 46, decibels: -5, pan: -0.35, lowest: g2, ring: 3}
  strings: {program: 49, decibels: -8, lowest: f3}
  bass: {program: 43, decibels: -10, lowest: e2}
sections:
  eyes closed:
    chords: Dm | Dm | Bb | Bb | Gm | Dm | Eb | Asus4
    shakuhachi: >-
      -:2 a4 c5 d5:3 e5 | f5:4 d5 c5 a4:2 | d5:6 -:2 | -:8 |
      -:2 g4 a4 bb4:2 d5:2 | a4:4 f4:2 a4:2 | g4:4 bb4:4 | a4:6 -:2
    celesta: -:8 | -:8 | -:8 | -:2 a5 f5 d5:2 a4:2 | -:8 | -:8 | -:8 | -:4 e5:2 d5:2
    harp: &lapping R F O F T F O F
    strings: &held 1+2+3:8
    bass: R:8
  someone stirs:
    chords: Dm | F | Gm | Dm | Bb | Gm | Asus4 | A
    celesta: >-
      d5:2 f5:2 a5:3 g5 | a5:2 c6:2 a5:4 | bb5:3 a5 g5:2 d5:2 | f5:6 -:2 |
      f5:2 bb5:2 d6:3 c6 | bb5:2 g5:2 d5:4 | e5:4 d5:4 | c#5:4 e5:2 -:2
    shakuhachi: -:8 | -:8 | -:8 | -:4 a4:4 | bb4:8 | g4:8 | a4:8 | ~:4 -:4
    harp: *lapping
    strings: *held
    bass: R:8
form: [eyes closed, someone stirs]
