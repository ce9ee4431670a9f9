# One scenario for each rule and ruling. `game: seas` and three players are implied.
# With `refused`, the last move must be refused in those words and change nothing.
name: by the book everyone starts with 50 coins and no cards, and seat 1 must flip
expect: {cash: [50, 50, 50], hands: [[], [], []], to_act: 1, legal: [flip]}
---
name: play goes round in rising seat order
setup: {turn: 3}
moves: [3 flip]
expect: {turn: 1}
---
name: nobody moves out of turn
moves: [2 flip]
refused: seat 1's decision
---
name: a flip costs 1 and draws one card for each player
players: 4
draws: [M1, P2, cW, M4]
moves: [1 flip]
expect: {cash: [49, 50, 50, 50], yard: [[M1, P2, cW, M4]]}
---
name: there is no flip while the yard has a card
setup: {yard: [[M1]]}
moves: [1 flip]
refused: only when the shipyard is empty
---
name: yard work needs a coin
setup: {cash: [0, 5, 5], yard: [[M1], [M2, M3]], hands: [[P1], [], []]}
expect: {legal: [auction P1]}
---
name: when the deck runs out the discard becomes the deck
setup:
  hands:
    - [M3, M4, M5, M6, M7, M8, M9, M10, M11, M12, M13, W, cW]
    - [cM1, cM2, cM3, cM4, cM5, cM6, cM7, cM8, cM9, cM10, cM11, cM12, cM13]
    - [P4, P5, P6, P7, P8, P9, P10, P11, P12, P13, M2]
  discard: [P1, P2, P3, cP1, cP2, cP3, cP4, cP5, cP6, cP7, cP8, cP9, cP10, cP11, cP12, cP13]
draws: [M1, P2, cP9]
moves: [1 flip]
expect: {yard: [[M1, P2, cP9]], discard: []}
---
name: when deck and discard both run out the pile is smaller, and then there is no flip
setup:
  hands:
    - []
    - [M2, M3, M4, M5, M6, M7, M8, M9, M10, M11, M12, M13, W, P1, P2, P3, P4, P5, P6, P7, P8, P9, P10, P11, P12, P13]
    - [cM1, cM2, cM3, cM4, cM5, cM6, cM7, cM8, cM9, cM10, cM11, cM12, cM13, cW,
       cP1, cP2, cP3, cP4, cP5, cP6, cP7, cP8, cP9, cP10, cP11, cP12, cP13]
moves: [1 flip, 2 take M1, 3 flip]
refused: The deck and the discards are both empty
---
name: a pile of two can be split
setup: {yard: [[M1, M2]]}
expect: {legal: [split M1]}
---
name: each split is listed once
setup: {yard: [[M1, M2, M3, M4]]}
expect: {legal: [split M1, split M2, split M3, split M4, split M1 M2, split M1 M3, split M3 M2]}
---
name: a split is accepted by either half in any order
setup: {yard: [[M1, M2, M3, M4]]}
moves: [1 split M4 M2 M3]
expect: {yard: [[M1], [M2, M3, M4]], cash: [49, 50, 50]}
---
name: a whole pile is no split
setup: {yard: [[M1, M2]]}
moves: [1 split M1 M2]
refused: Leave at least one card
---
name: a split stays within one pile
setup: {yard: [[M1, M2], [M3, M4]]}
moves: [1 split M1 M3]
refused: one pile
---
name: a split names each card once
setup: {yard: [[M1, M2, M3]]}
moves: [1 split M1 M1]
refused: each once
---
name: only a card by itself can be taken
setup: {yard: [[M1, M2]]}
moves: [1 take M1]
refused: not a pile by itself
---
name: a launch is free and goes to the next seat's sea, round the ring
setup: {turn: 3, hands: [[], [], [P4, cP4]]}
moves: [3 launch P4]
expect: {ships: [{ship: P4, owner: 3, sea: 1}], hands: [[], [], []], cash: [50, 50, 50]}
---
name: a ship needs its own captain
setup: {hands: [[P4, cM4], [], []]}
moves: [1 launch P4]
refused: in the same hand
---
name: launching starts nothing
setup: {hands: [[P4, cP4], [], []], ships: [{ship: M1, owner: 3, sea: 2}]}
moves: [1 launch P4]
expect: {to_act: 2, turn: 2}
---
name: a merchant sails 1, a pirate up to 2 and the warship up to 3
setup:
  cash: [0, 50, 50]
  ships: [{ship: M1, owner: 1, sea: 2}, {ship: P2, owner: 1, sea: 2}, {ship: W, owner: 1, sea: 2}]
expect: {legal: [sail M1 1, sail P2 1, sail P2 2, sail W 1, sail W 2, sail W 3]}
---
name: a pirate numbered 3 needs a coin in hand
setup: {cash: [0, 50, 50], ships: [{ship: P3, owner: 1, sea: 2}]}
moves: [1 sail P3 1]
refused: fuel
---
name: only the owner sails a ship
setup: {ships: [{ship: M1, owner: 2, sea: 1}]}
moves: [1 sail M1 1]
refused: not a ship of seat 1
---
name: a captured ship cannot sail
setup: {ships: [{ship: M1, owner: 1, loot: 2}]}
expect: {legal: [flip]}
---
name: fuel is paid when the dice total less than the number
setup: {ships: [{ship: P7, owner: 1, sea: 1}]}
dice: [3, 3]
moves: [1 sail P7 2]
expect: {cash: [49, 50, 50]}
---
name: fuel is free when the dice reach the number
setup: {ships: [{ship: P12, owner: 1, sea: 1}]}
dice: [6, 6]
moves: [1 sail P12 1]
expect: {cash: [50, 50, 50]}
---
name: pirates 2 and 13 roll no dice for fuel, and 13 always pays
setup:
  ships: [{ship: P2, owner: 1, sea: 1}, {ship: P13, owner: 2, sea: 3}, {ship: M1, owner: 3, sea: 2}]
dice: [6, 5]
moves: [1 sail P2 2, 1 pass, 2 sail P13 1, 3 sail M1 1]
expect: {cash: [50, 49, 61]}
---
name: a merchant docks only in its owner's sea
setup: {ships: [{ship: M1, owner: 1, sea: 2}]}
moves: [1 sail M1 1]
expect: {cash: [50, 50, 50], ships: [{ship: M1, owner: 1, sea: 3}]}
---
name: a roll that reaches the number is paid without a question
setup: {ships: [{ship: M7, owner: 1, sea: 3}]}
dice: [3, 4]
moves: [1 sail M7 1]
expect: {cash: [57, 50, 50], discard: [M7, cM7], to_act: 2}
---
name: a lower roll asks reroll or keep
setup: {ships: [{ship: M8, owner: 1, sea: 3}]}
dice: [3, 4]
moves: [1 sail M8 1]
expect: {turn: 1, to_act: 1, legal: [reroll, keep], cash: [50, 50, 50]}
---
name: keeping pays the roll
setup: {ships: [{ship: M8, owner: 1, sea: 3}]}
dice: [3, 4]
moves: [1 sail M8 1, 1 keep]
expect: {cash: [57, 50, 50], to_act: 2}
---
name: merchant 10 rerolls once, and the last total stands even if it is worse
setup: {ships: [{ship: M10, owner: 1, sea: 3}]}
dice: [4, 5, 1, 1]
moves: [1 sail M10 1, 1 reroll]
expect: {cash: [52, 50, 50], to_act: 2}
---
name: merchant 11 is not offered its second reroll after reaching its number
setup: {ships: [{ship: M11, owner: 1, sea: 3}]}
dice: [1, 1, 5, 6]
moves: [1 sail M11 1, 1 reroll]
expect: {cash: [61, 50, 50], to_act: 2}
---
name: only the sea where a ship stops counts
setup: {ships: [{ship: P1, owner: 1, sea: 1}, {ship: M1, owner: 3, sea: 2}]}
moves: [1 sail P1 2]
expect: {to_act: 2}
---
name: a merchant that sails into a pirate's sea starts nothing
setup: {ships: [{ship: M1, owner: 1, sea: 2}, {ship: P1, owner: 2, sea: 3}]}
moves: [1 sail M1 1]
expect: {to_act: 2, turn: 2}
---
name: your own ships are no targets and your own pirates block nothing
setup:
  ships:
    - {ship: P1, owner: 1, sea: 1}
    - {ship: P2, owner: 1, sea: 2}
    - {ship: M1, owner: 1, sea: 2}
    - {ship: M2, owner: 3, sea: 2}
moves: [1 sail P1 1]
expect: {legal: [hijack M2, pass]}
---
name: an attack may be passed up
setup: {ships: [{ship: P1, owner: 1, sea: 1}, {ship: M2, owner: 3, sea: 2}]}
moves: [1 sail P1 1, 1 pass]
expect: {to_act: 2, ships: [{ship: P1, owner: 1, sea: 2}, {ship: M2, owner: 3, sea: 2}]}
---
name: even your own warship keeps your pirate quiet
setup:
  ships: [{ship: P1, owner: 1, sea: 1}, {ship: W, owner: 1, sea: 2}, {ship: P2, owner: 3, sea: 2}]
moves: [1 sail P1 1]
expect: {to_act: 2}
---
name: ships in loot are not in the sea
setup:
  ships: [{ship: P1, owner: 1, sea: 1}, {ship: P2, owner: 3, loot: 2}, {ship: M2, owner: 3, loot: 2}]
moves: [1 sail P1 1]
expect: {to_act: 2}
---
name: the attacker rolls first, and a winning attacker takes the loser and retires
setup: {ships: [{ship: P2, owner: 1, sea: 1}, {ship: P4, owner: 3, sea: 2}]}
dice: [6, 3]
moves: [1 sail P2 1, 1 duel P4]
expect: {ships: [{ship: P4, owner: 3, loot: 1}], discard: [P2, cP2], to_act: 2}
---
name: a defender's reward is asked within the attacker's turn
setup: {ships: [{ship: P2, owner: 1, sea: 1}, {ship: P9, owner: 3, sea: 2}], yard: [[M1]]}
moves: [1 sail P2 1, 1 duel P9]
expect: {turn: 1, to_act: 3, legal: [reward M1, pass]}
---
name: the warship fires only on rival pirates
setup:
  ships:
    - {ship: W, owner: 1, sea: 1}
    - {ship: P1, owner: 1, sea: 2}
    - {ship: P2, owner: 2, sea: 2}
    - {ship: M1, owner: 2, sea: 2}
moves: [1 sail W 1]
expect: {legal: [fire P2, pass]}
---
name: a sunk pirate earns its owner nothing, and the warship retires with a reward
setup: {ships: [{ship: W, owner: 1, sea: 1}, {ship: P2, owner: 3, sea: 2}], yard: [[M1, M2]]}
moves: [1 sail W 1, 1 fire P2, 1 reward M2]
expect: {discard: [W, cW, P2, cP2], hands: [[M2], [], []], yard: [[M1]], to_act: 2, cash: [50, 50, 50]}
---
name: a reward may be passed up
setup: {ships: [{ship: M1, owner: 1, sea: 3}], yard: [[P1]]}
moves: [1 sail M1 1, 1 pass]
expect: {yard: [[P1]], hands: [[], [], []], to_act: 2}
---
name: releasing is free and starts nothing
setup: {cash: [0, 50, 50], ships: [{ship: P5, owner: 2, loot: 1}, {ship: M1, owner: 3, sea: 1}]}
moves: [1 release P5]
expect: {ships: [{ship: P5, owner: 2, sea: 1}, {ship: M1, owner: 3, sea: 1}], to_act: 2, turn: 2}
---
name: a refit needs a coin
setup: {cash: [0, 50, 50], ships: [{ship: P5, owner: 2, loot: 1}]}
expect: {legal: [release P5]}
---
name: only the captor releases
setup: {ships: [{ship: P5, owner: 1, loot: 2}]}
moves: [1 release P5]
refused: not in the loot of seat 1
---
name: a turn cannot be passed while anything else is legal
moves: [1 pass]
refused: only when nothing else
---
name: the seller opens, from 0 up to their cash, and keeps the card meanwhile
setup: {cash: [2, 50, 50], hands: [[M1], [], []]}
moves: [1 auction M1]
expect: {legal: [bid 0, bid 1, bid 2], hands: [[M1], [], []]}
---
name: a bid must be higher, and within the bidder's cash
setup: {cash: [9, 5, 50], hands: [[M1], [], []]}
moves: [1 auction M1, 1 bid 3]
expect: {to_act: 2, turn: 1, legal: [bid 4, bid 5, pass]}
---
name: an equal bid is refused
setup: {hands: [[M1], [], []]}
moves: [1 auction M1, 1 bid 3, 2 bid 3]
refused: 4 or more
---
name: a seat that cannot bid is still asked
setup: {cash: [9, 0, 50], hands: [[M1], [], []]}
moves: [1 auction M1, 1 bid 3]
expect: {to_act: 2, legal: [pass]}
---
name: a seller who is not outbid gets 1 from the bank and pays nothing
setup: {hands: [[M1], [], []]}
moves: [1 auction M1, 1 bid 30, 2 pass, 3 pass]
expect: {cash: [51, 50, 50], discard: [M1], to_act: 2}
---
name: a gift is not an action
moves: [1 gift 2 5, 3 gift 1 50]
expect: {cash: [95, 55, 0], to_act: 1, legal: [flip]}
---
name: a gift changes what can be bid
setup: {cash: [9, 0, 50], hands: [[M1], [], []]}
moves: [1 auction M1, 1 bid 1, 3 gift 2 2]
expect: {legal: [bid 2, pass]}
---
name: there is no debt
moves: [2 gift 1 51]
refused: only 50
---
name: a gift is at least 1 coin
moves: [2 gift 1 0]
refused: 1 coin or more
---
name: a gift goes to someone else
moves: [2 gift 2 1]
refused: another seat
---
name: the highest bid cannot be given away
setup: {cash: [9, 10, 10], hands: [[M1], [], []]}
moves: [1 auction M1, 1 bid 0, 2 bid 8, 2 gift 3 2, 2 gift 3 1]
refused: highest bid
---
name: the seller's own bid ties up nothing
setup: {cash: [9, 10, 10], hands: [[M1], [], []]}
moves: [1 auction M1, 1 bid 9, 1 gift 2 9]
expect: {cash: [0, 19, 10]}
---
name: docking wins at once, with no reward asked
setup: {cash: [98, 50, 50], ships: [{ship: M1, owner: 1, sea: 3}], yard: [[P1]]}
moves: [1 sail M1 1]
expect: {winners: [1], to_act: null, legal: []}
---
name: a sale can win
setup: {cash: [95, 50, 50], hands: [[M1], [], []]}
moves: [1 auction M1, 1 bid 0, 2 bid 5, 3 pass]
expect: {winners: [1]}
---
name: the bank's one coin can win
setup: {cash: [99, 50, 50], hands: [[M1], [], []]}
moves: [1 auction M1, 1 bid 0, 2 pass, 3 pass]
expect: {winners: [1]}
---
name: nothing follows the end
setup: {cash: [10, 20, 97]}
moves: [2 gift 3 3, 3 gift 1 5]
refused: over
---
name: when every seat in a row has to pass, the richest win
setup: {cash: [0, 0, 0]}
moves: [1 pass, 2 pass, 3 pass]
expect: {winners: [1, 2, 3]}
---
name: an action breaks a row of passes
setup: {cash: [0, 0, 0], ships: [{ship: P1, owner: 3, sea: 1}]}
moves: [1 pass, 2 pass, 3 sail P1 1, 1 pass, 2 pass]
expect: {winners: [], to_act: 3}
---
name: at the round limit the richest share the win
options: {round_limit: 1}
setup: {turn: 2, cash: [49, 50, 40], yard: [[M1], [M2]]}
moves: [2 take M1, 3 take M2]
expect: {winners: [1, 2]}
---
name: no opening cards are dealt onto a setup
preset: quick
setup: {}
expect: {hands: [[], [], []]}
---
name: accepting an offer is a gift, and the question stays open
setup: {ships: [{ship: P1, owner: 1, sea: 1}, {ship: M2, owner: 3, sea: 2}]}
moves: [1 sail P1 1, 3 offer spare M2 1 2, 1 counter 1 4, 3 accept 2]
expect: {cash: [54, 50, 46], to_act: 1, legal: [hijack M2, pass]}
---
name: an offer lapses when play moves on
setup: {ships: [{ship: M2, owner: 3, loot: 1}]}
moves: [1 demand release M2 3 4, 1 flip, 3 accept 1]
refused: no offer numbered 1
---
name: nobody accepts their own offer
setup: {ships: [{ship: M2, owner: 3, loot: 1}]}
moves: [1 demand release M2 3 4, 1 accept 1]
refused: for seat 3 to answer
---
name: a deal cannot be used to ask what a hidden hand holds
setup: {hands: [[M2], [], []]}
moves: [2 offer auction M2 1 1]
refused: no position
