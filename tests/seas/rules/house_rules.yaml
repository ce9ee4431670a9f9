name: where only docking wins, a scrapped card does not
options: {dock_to_win: true}
setup: {cash: [99, 50, 50], hands: [[M1], [], []]}
moves: [1 auction M1, 1 bid 0, 2 pass, 3 pass]
expect: {cash: [100, 50, 50], winners: [], to_act: 2}
---
name: nor does a gift, and a purse past the target can all be bid
options: {dock_to_win: true}
setup: {cash: [50, 90, 50], hands: [[M1], [], []]}
moves: [3 gift 2 40, 1 auction M1, 1 bid 0, 2 bid 130, 3 pass]
expect: {cash: [180, 0, 10], winners: []}
---
name: nor does a bounty
options: {dock_to_win: true, bounty: 5}
setup: {cash: [99, 50, 50], ships: [{ship: W, owner: 1, sea: 1}, {ship: P4, owner: 2, sea: 2}]}
moves: [1 sail W 1, 1 fire P4]
expect: {cash: [104, 50, 50], winners: [], ships: []}
---
name: a docking that reaches the target wins, though a rival is richer
options: {dock_to_win: true}
setup: {cash: [93, 120, 50], ships: [{ship: M5, owner: 1, sea: 3}]}
dice: [3, 4]
moves: [1 sail M5 1]
expect: {cash: [100, 120, 50], winners: [1]}
---
name: a docking one coin short wins for nobody
options: {dock_to_win: true}
setup: {cash: [92, 120, 50], ships: [{ship: M5, owner: 1, sea: 3}]}
dice: [3, 4]
moves: [1 sail M5 1]
expect: {cash: [99, 120, 50], winners: [], to_act: 2}
---
name: a bounty can reach the target where any coins win
options: {bounty: 5}
setup: {cash: [95, 50, 50], ships: [{ship: W, owner: 1, sea: 1}, {ship: P4, owner: 2, sea: 2}]}
moves: [1 sail W 1, 1 fire P4]
expect: {winners: [1]}
---
name: a duel earns no bounty
options: {bounty: 5}
setup: {ships: [{ship: P2, owner: 1, sea: 1}, {ship: P1, owner: 2, sea: 2}]}
dice: [6, 1]
moves: [1 sail P2 1, 1 duel P1]
expect: {cash: [50, 50, 50]}
---
name: the yard is stocked at the start
options: {restock: true}
setup: {}
draws: [M1, M2, M3]
expect: {yard: [[M1, M2, M3]], cash: [50, 50, 50]}
---
name: taking the last card refills the yard for nothing
options: {restock: true}
setup: {yard: [[P1]]}
draws: [M1, M2, M3]
moves: [1 take P1]
expect: {yard: [[M1, M2, M3]], cash: [49, 50, 50], to_act: 2}
---
name: a yard with a card left is not refilled
options: {restock: true}
setup: {yard: [[P1], [P2]]}
moves: [1 take P1]
expect: {yard: [[P2]]}
---
name: nobody turns up cards in a yard that refills itself
options: {restock: true}
setup: {}
moves: [1 flip]
refused: refills itself
---
name: with the deck used up, the yard is refilled from the discards
options: {restock: true, deck_merchants: 1, deck_pirates: 1}
setup: {hands: [[], [P1, cP1, W], []], yard: [[cW]], ships: [{ship: M5, owner: 1, sea: 3}]}
dice: [3, 4]
moves: [1 sail M5 1, 1 reward cW]
expect: {yard: [[M5, cM5]], discard: []}
---
name: a fair wind takes a merchant two seas, and home
options: {fair_wind: true}
setup: {ships: [{ship: M5, owner: 1, sea: 2}]}
dice: [3, 4]
moves: [1 sail M5 2]
expect: {cash: [57, 50, 50], ships: []}
---
name: but not three
options: {fair_wind: true}
setup: {ships: [{ship: M5, owner: 1, sea: 2}]}
moves: [1 sail M5 3]
refused: at most 2
---
name: a merchant that sails past its own sea does not dock
options: {fair_wind: true}
setup: {ships: [{ship: M5, owner: 1, sea: 3}]}
moves: [1 sail M5 2]
expect: {cash: [50, 50, 50], ships: [{ship: M5, owner: 1, sea: 2}]}
