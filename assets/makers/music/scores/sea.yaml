# King of the Sea: a traders' hornpipe in G, with a pirates' strain in E minor and a calm between.
tempo: 100
bar: 8
decibels: -23
parts:
  dulcimer: {program: 15, decibels: -1, pan: -0.2, ring: 1.5}
  flute: {program: 73, decibels: -1, pan: 0.2, ring: 0.92, swells: true}
  fiddle: {program: 40, decibels: -1, pan: -0.15, swells: true}
  shakuhachi: {program: 77, decibels: -1, pan: 0.1, swells: true}
  koto: {program: 107, decibels: -7, pan: 0.45, lowest: g3, ring: 2}
  plucked: {program: 45, decibels: -8, pan: -0.45, lowest: g3}
  strings: {program: 49, decibels: -11, lowest: g3}
  bass: {program: 32, decibels: -5, lowest: e2, ring: 0.9}
  block: {program: 115, decibels: -21, pan: 0.6}
sections:
  setting out:
    chords: G | G | C | G | Em | C | D | D
    dulcimer: >-
      d5 e5 g5:2 g5 a5 b5:2 | b5 g5 e5 g5 d5:4 | e5 g5 e5 d5 c5:2 e5:2 | d5 e5 d5 b4 g4:4 |
      b4 d5 e5:2 e5 g5 e5:2 | g5 a5 g5 e5 c5:2 e5:2 | d5:2 a4 b4 d5:2 e5 f#5 | a5:6 -:2
    plucked: &offbeats -:2 1+2+3:2 -:2 1+2+3:2
    bass: &walk R:3 - F:3 -
  under sail:
    chords: &closed G | G | C | G | Em | C | Am D | G
    flute: &tune >-
      d5 e5 g5:2 g5 a5 b5:2 | b5 g5 e5 g5 d5:4 | e5 g5 e5 d5 c5:2 e5:2 | d5 e5 d5 b4 g4:4 |
      b4 d5 e5:2 e5 g5 e5:2 | g5 a5 g5 e5 c5:2 e5:2 | e5:2 c5 a4 d5:2 f#5:2 | g5:6 -:2
    koto: &ripple 1 3 2 3 4 3 2 3
    plucked: *offbeats
    bass: &cadence R:3 - F:3 - | R:3 - F:3 - | R:3 - F:3 - | R:3 - F:3 - | R:3 - F:3 - | R:3 - F:3 - | R:4 R:4 | R:4 F:2 R:2
    block: &clip -:2 c5:2 -:2 c5 g4
  pirates:
    chords: &minor Em | D | C | G | Em | D | C | D
    fiddle: &strain >-
      b4:3 d5 e5:4 | f#5:2 a5:2 f#5 e5 d5:2 | e5:3 g5 e5:2 d5 c5 | b4:2 d5:2 g4:4 |
      b4:3 d5 e5:2 g5:2 | a5:3 b5 a5:2 f#5:2 | g5:2 e5:2 g5 a5 g5 e5 | d5:6 -:2
    plucked: 1+2+3:3 1+2+3:3 1+2+3:2
    bass: &swagger R:3 R:3 F:2
    block: g4:3 g4:3 c5:2
  becalmed:
    chords: C | G | Am | Em | C | G | Am | D
    shakuhachi: >-
      g5:6 e5:2 | d5:6 b4:2 | c5:2 e5:2 a5:3 g5 | e5:6 -:2 |
      e5:2 g5:2 c6:3 a5 | b5:3 a5 g5:2 d5:2 | e5:4 c5:2 e5:2 | d5:6 -:2
    koto: 1 2 3 4:5 | 1 2 3 5:3 4:2
    strings: &held 1+2+3:8
    bass: R:8
  a sail astern:
    chords: *minor
    dulcimer: *strain
    koto: *ripple
    strings: *held
    bass: *swagger
  home port:
    chords: *closed
    flute: *tune
    dulcimer: *tune
    fiddle: b4:8 | d5:4 b4:4 | g4:8 | b4:4 d5:4 | g4:4 b4:4 | c5:4 g4:4 | a4:8 | b4:6 -:2
    plucked: *offbeats
    bass: *cadence
    block: *clip
form: [setting out, under sail, pirates, becalmed, a sail astern, home port]
