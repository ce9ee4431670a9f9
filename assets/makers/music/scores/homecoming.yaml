# An ending that somebody can be glad of: the theme in full, then quietly, for reading the result.
tempo: 84
bar: 6
transpose: -2  # to the key of the victory chime, which sounds over it
decibels: -22
parts:
  horn: {program: 60, decibels: -1, pan: -0.25, octave: -1, swells: true}
  violins: {program: 48, decibels: 0, pan: 0.2, swells: true}
  flute: {program: 73, decibels: -2, pan: 0.1, swells: true}
  bells: {program: 14, decibels: -10, pan: 0.45, ring: 2}
  harp: {program: 46, decibels: -4, pan: -0.4, lowest: g2, ring: 2.5}
  strings: {program: 49, decibels: -9, lowest: f#3}
  bass: {program: 43, decibels: -9, lowest: e2}
  timpani: {program: 47, decibels: -9, lowest: f2}
sections:
  landfall:
    chords: &home D | Bm | G | A | D | F#m | G A | D
    horn: &theme >-
      a4:2 b4 d5:2 e5 | f#5:3 f#5 d5 b4 | d5:2 e5 b4:2 d5 | a4:5 - |
      a4:2 b4 d5:2 e5 | f#5:2 a5 f#5:2 e5 | d5:2 b4 e5:3 | d5:5 -
    violins: *theme
    bells: d5:3 a4:3 | b4:6 | -:6 | e5:3 a4:3 | d5:6 | -:6 | -:6 | a4:3 d5:3
    harp: R F T 5 6 7
    strings: 1+2+3:3 1+2+3:3
    bass: &roots R:6 | R:6 | R:6 | R:6 | R:6 | R:6 | R:3 R:3 | R:6
    timpani: R:6 | R:6 | R:6 | R:3 R R R | R:6 | R:6 | R:3 R:3 | R:6
  looking back:
    chords: G | D | Em | Bm | G | D | Em | A
    flute: >-
      b5:3 d6:2 b5 | a5:3 f#5:3 | g5:2 a5 b5:2 g5 | f#5:5 - |
      d5:2 e5 g5:2 b5 | a5:2 f#5 d5:3 | e5:2 g5 b5:2 a5 | a5:5 -
    harp: R F O T O F
    strings: 1+2+3:6
    bass: R:6
  at rest:
    chords: *home
    flute: *theme
    horn: f#4:6 | f#4:3 b4:3 | b4:3 g4:3 | c#5:3 e5:3 | d5:6 | c#5:3 a4:3 | b4:3 c#5:3 | a4:6
    harp: R F T R F T
    bass: *roots
form: [landfall, looking back, at rest]
