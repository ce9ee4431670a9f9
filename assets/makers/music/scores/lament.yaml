# An ending that was paid for: the theme in D minor, under a tolling bell.
tempo: 66
bar: 6
decibels: -23
parts:
  cello: {program: 42, decibels: 0, pan: 0.2, octave: -1, swells: true}
  oboe: {program: 68, decibels: -2, pan: -0.15, swells: true}
  piano: {program: 0, decibels: -4, pan: -0.3, lowest: g2, ring: 2}
  bell: {program: 14, decibels: -11, pan: 0.4}
  strings: {program: 49, decibels: -9, lowest: a3}
  bass: {program: 43, decibels: -10, lowest: e2}
sections:
  the cost:
    chords: Dm | Bb | Gm | A | Dm | F | Gm A | Dm
    cello: >-
      a4:2 c5 d5:2 e5 | f5:3 d5 c5 bb4 | d5:2 f5 bb4:2 d5 | a4:5 - |
      a4:2 c5 d5:2 e5 | f5:2 a5 f5:2 e5 | d5:2 bb4 e5:3 | d5:5 -
    bell: d4:6 | d4:6 | d4:6 | a4:6 | d4:6 | -:6 | -:6 | d4:6
    piano: R F T R F T
    strings: 1+2+3:3 1+2+3:3
    bass: R:6 | R:6 | R:6 | R:6 | R:6 | R:6 | R:3 R:3 | R:6
  those left behind:
    chords: Bb | F | Gm | Dm | Bb | F | Gm | A
    oboe: >-
      f5:2 a5 bb5:3 | a5:2 g5 f5:2 c5 | d5:2 g5 bb5 a5 g5 | a5:5 - |
      f5:2 a5 bb5:3 | c6:2 bb5 a5:2 f5 | g5:2 f5 d5:2 bb4 | c#5:3 e5:2 -
    cello: d5:6 | c5:6 | bb4:6 | a4:3 d5:3 | d5:6 | f5:3 c5:3 | d5:3 g4:3 | a4:5 -
    piano: R F O T O F
    strings: 1+2+3:6
    bass: R:6
form: [the cost, those left behind]
