# The Saltdeck theme: a barcarolle in D on the pentatonic scale. Both endings come back to it.
tempo: 78
bar: 6
decibels: -21
parts:
  flute: {program: 73, decibels: 0, pan: 0.15, swells: true}
  violins: {program: 48, decibels: 0, pan: -0.25, swells: true}
  koto: {program: 107, decibels: -4, pan: 0.45, lowest: a4, ring: 2}
  harp: {program: 46, decibels: -4, pan: -0.4, lowest: g2, ring: 2.5}
  cello: {program: 42, decibels: -6, pan: 0.3, swells: true}
  strings: {program: 49, decibels: -10, lowest: f#3}
  bass: {program: 43, decibels: -10, lowest: e2}
sections:
  tide:
    chords: D | G
    harp: &rocking R F O T O F
    koto: -:6 | -:3 b4:0.5 d5:0.5 e5:0.5 g5:0.5 a5
  theme:
    chords: &home D | Bm | G | A | D | F#m | G A | D
    flute: &theme >-
      a4:2 b4 d5:2 e5 | f#5:3 f#5 d5 b4 | d5:2 e5 b4:2 d5 | a4:5 - |
      a4:2 b4 d5:2 e5 | f#5:2 a5 f#5:2 e5 | d5:2 b4 e5:3 | d5:5 -
    harp: &under R F O T O F | R F O T O F | R F O T O F | R F O T O F | R F O T O F | R F O T O F | R F T R F T | R F O T O F
    bass: &roots R:6 | R:6 | R:6 | R:6 | R:6 | R:6 | R:3 R:3 | R:6
  answer:
    chords: *home
    koto: *theme
    cello: &counter >-
      f#3:6 | f#3:3 b3:3 | b3:3 g3:3 | c#4:3 e4:3 | d4:6 | c#4:3 a3:3 | b3:3 c#4:3 | d4:3 a3:3
    harp: *under
    bass: *roots
  open sea:
    chords: Bm | G | D | A | Bm | G | Em | A
    violins: >-
      f#5:2 a5 b5:3 | d6:2 b5 b5:2 a5 | f#5:2 a5 f#5 e5 d5 | e5:5 - |
      f#5:2 a5 b5:3 | d6:2 e6 d6:2 b5 | b5:2 a5 g5:2 f#5 | e5:6
    koto: -:6 | -:6 | -:6 | -:2 1 2 3 4
    harp: *rocking
    strings: 1+2+3:6
    bass: R:6
  homeward:
    chords: *home
    flute: *theme
    violins: *theme
    koto: -:6 | -:6 | -:6 | -:2 4 3 2 1
    cello: *counter
    harp: *under
    strings: 1+2+3:6 | 1+2+3:6 | 1+2+3:6 | 1+2+3:6 | 1+2+3:6 | 1+2+3:6 | 1+2+3:3 1+2+3:3 | 1+2+3:6
    bass: *roots
form: [tide, theme, answer, open sea, homeward]
