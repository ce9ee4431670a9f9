# The island, in E Dorian: relief, with something moving in the trees.
tempo: 84
bar: 8
decibels: -24
parts:
  pipes: {program: 75, decibels: 0, pan: 0.15, ring: 0.95, swells: true}
  koto: {program: 107, decibels: -2, pan: 0.35, ring: 1.5}
  marimba: {program: 12, decibels: -5, pan: -0.4, lowest: e3, ring: 1.5}
  strings: {program: 49, decibels: -12, lowest: g3}
  bass: {program: 32, decibels: -6, lowest: e2}
  drum: {program: 116, decibels: -14, pan: -0.1}
sections:
  landing:
    chords: Em | A
    marimba: &steps 1 - 3 4 - 3 2 3
    drum: &pulse e3:3 e3:3 b3:2
  driftwood:
    chords: &dorian Em | A | Em | A | G | D | C | Bm
    pipes: &tune >-
      b4:3 e5 g5:2 f#5 e5 | e5:2 c#5:2 a4:4 | b4:3 e5 g5:2 a5 b5 | a5:6 -:2 |
      b5:3 a5 g5:2 d5:2 | f#5:3 e5 d5:2 a4:2 | c5:2 e5:2 g5:2 e5:2 | f#5:6 -:2
    marimba: *steps
    bass: &sway R:3 F:3 R:2
    drum: *pulse
  hidden things:
    chords: C | D | Em | Em | Am | Bm | C | B
    koto: >-
      e5 g5 e5:2 c5:4 | d5 f#5 a5:2 f#5:4 | g5:2 f#5 e5 b4:4 | -:4 b4 d5 e5 g5 |
      a5:3 g5 e5:4 | f#5:3 e5 d5:2 b4:2 | c5:2 e5:2 g5:4 | f#5:4 d#5:2 -:2
    marimba: 1:2 3:2 2:2 3:2
    strings: &held 1+2+3:8
    bass: R:6 F:2
  firelight:
    chords: *dorian
    pipes: *tune
    koto: -:8 | -:4 a4 c#5 e5:2 | -:8 | -:2 e5 c#5 a4 c#5 e5:2 | -:8 | -:8 | -:8 | -:2 d5 b4 f#4 b4 d5:2
    marimba: *steps
    strings: *held
    bass: *sway
    drum: *pulse
form: [landing, driftwood, hidden things, firelight]
