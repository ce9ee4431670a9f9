cards:
  - {id: cockle, name: {en: Cockle, zh: 鸟蛤}, art: title/shells.svg, points: 1}
  - {id: conch, name: {en: Conch, zh: 海螺}, art: title/shells.svg, points: 3}
presets:
  book:
    name: {en: By the book, zh: 原版}
    options: {enough: 12}
