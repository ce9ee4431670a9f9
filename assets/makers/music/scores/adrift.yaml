# The boat at sea while people talk: a slow waltz in A minor, thin enough to speak over.
tempo: 66
bar: 6
decibels: -25
parts:
  cello: {program: 42, decibels: 0, pan: 0.2, octave: -1, swells: true}
  clarinet: {program: 71, decibels: -1, pan: -0.15, swells: true}
  guitar: {program: 24, decibels: -3, pan: -0.35, lowest: e2, ring: 2.5}
  harp: {program: 46, decibels: -9, pan: 0.5, lowest: e5, ring: 2}
  strings: {program: 49, decibels: -12, lowest: e3}
sections:
  swell:
    chords: Am | Am
    guitar: &oars R F O T:2 O
  question:
    chords: Am | F | C | G | Dm | Am | Esus4 | E
    cello: >-
      e4:2 a4:3 b4 | c5:4 a4:2 | g4:2 c5:2 e5:2 | d5:5 - |
      f5:3 e5 d5:2 | c5:3 b4 a4:2 | b4:4 a4:2 | g#4:4 -:2
    guitar: *oars
    harp: &glint -:6 | -:6 | -:6 | -:2 3 2 1:2
  hope:
    chords: F | G | Em | Am | Dm | C | Bb | E
    clarinet: >-
      c5:2 f5:3 e5 | d5:4 b4:2 | b4:2 e5:3 d5 | c5:4 a4:2 |
      a4:2 d5:2 f5:2 | e5:4 g5:2 | f5:3 d5 bb4:2 | b4:4 -:2
    guitar: *oars
    strings: &held 1+2+3:6
  no answer:
    chords: Am | F | C | G | Dm | Am | E | Am
    clarinet: >-
      e4:2 a4:3 b4 | c5:4 a4:2 | g4:2 c5:2 e5:2 | d5:5 - |
      f5:3 e5 d5:2 | e5:2 c5:2 a4:2 | b4:3 a4 g#4:2 | a4:5 -
    cello: c5:6 | a4:4 f4:2 | e4:4 g4:2 | b4:4 g4:2 | a4:6 | c5:4 e5:2 | e5:4 b4:2 | c5:5 -
    guitar: *oars
    harp: *glint
    strings: *held
form: [swell, question, hope, no answer]
