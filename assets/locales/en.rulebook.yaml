# The rulebook. Each line of a text is a paragraph, and may open with a **heading**.
# After a change, run `python -m game.cli.rules_page` to bring docs/ into step.
rulebook:
  title: Rulebook
  generated: This page is generated from the rulebook in the app. To change it, edit {source} and run {command}.
  page: Page {page} of {pages}
  previous: Previous
  next: Next
  gallery: Every card
  gallery_help: Choose a card to see it large.
  briefing: One-minute briefing
  seas:
    aid:
      title: At a glance
      text: |-
        **Win** Dock a merchant and hold the target in coins. By the book, the coins are enough. One action a turn.
        **Shipyard, 1 coin** Split a pile in two, or take a card that lies alone. By the book, you also pay to fill an empty yard.
        **Launch** Play a ship with its own captain. It starts in the next player's sea.
        **Sail** Merchants go 1 sea (2 in a fair wind), pirates 1–2, the warship 1–3. A merchant that gets home earns two dice.
        **Attack** A pirate that moves may duel a pirate or hijack a merchant. The warship sinks pirates.
        **Loot** Release a captured ship, or pay 1 coin to put it in your hand.
        **Auction** Sell a card in one round of bids. If nobody outbids you, the bank pays 1.
        **Gifts** Give coins to anyone, at any time. It is not an action, and no promise binds.
    table:
      title: The idea
      text: |-
        Two to six small nations share one ocean, and each has a sea of its own. Merchants earn coins by sailing right round the ring of seas. Pirates earn them by being persuaded to give merchants back. The warship upholds the law, at a price to be agreed.
        **The cards** There are 13 merchants, 13 pirates and one warship, and each has its own captain: 54 cards. A ship cannot sail without the captain whose number and colours match it.
        **The start** By the book, everyone has 50 coins and an empty hand, and 100 coins win. Voyage and Long voyage add our house rules, which have a page of their own.
        **A turn** Take exactly one action: work in the shipyard, launch a ship, sail a ship, deal with a ship in your loot, or auction a card. You pass only when you can do none of these.
    shipyard:
      title: The shipyard
      text: |-
        New cards come from the shipyard in the middle of the table. Each of its three jobs costs 1 coin and takes your turn.
        **Turn up** When the yard is empty, turn up one card for each player. They make a single pile, face up. When the deck runs out, the discards become the deck. By our house rule, this happens by itself and costs nothing.
        **Split** Divide a pile of two or more cards into two piles, any way you like.
        **Take** Take a card that is a pile by itself. The catch: when you split a card off, everyone else gets a chance at it before you do.
        **A free card** Whenever a ship of yours retires, you may take any one card from the yard for nothing, even from the middle of a pile.
    voyage:
      title: Voyages
      text: |-
        **Launch** Play a ship and its captain from your hand. The ship starts in the next player's sea. The captain stays in front of you, and shows that the ship is yours wherever it goes.
        **Sail** Move one of your ships on round the ring: a merchant 1 sea, a pirate 1 or 2, the warship 1 to 3. Our fair wind lets a merchant go 2.
        **Dock** When your merchant sails into your own sea, roll two dice and take that many coins. If the total is below the ship's number you may roll again: once for merchants up to 10, twice for 11 to 13. The last roll stands, even if it is worse.
        **Retire** Every ship has one job in it. A merchant that has docked, a pirate that has taken a prize and a warship that has fired all retire with honour: ship and captain are discarded, and you may take a free card from the yard.
    piracy:
      title: Pirates
      text: |-
        Only the ship that has just moved can attack, only where it stops, and only if its owner wishes. A merchant that sails into a pirate's sea comes to no harm.
        **Fuel** Each time a pirate moves, roll two dice. If they total less than its number, pay 1 coin. Pirates 1 and 2 never pay, and 13 always does.
        **Hijack** If your pirate stops beside a rival's merchant, you may seize it. It goes to your loot, and your pirate retires.
        **Duel** If a rival's pirate is there, you cannot hijack, but you may duel. Each side adds one die to its ship's number, and ties are rolled again. The loser goes to the winner's loot, and the winning ship retires.
        **Loot** As a later action, release a captured ship into your own sea, still its owner's. Or pay 1 coin to refit it: the ship goes to your hand, and its captain back to the owner's.
    warship:
      title: The warship
      text: |-
        There is one warship, and only the Admiral can launch it. It sails 1 to 3 seas and needs no fuel.
        **Keeping the peace** No pirate can duel or hijack in the sea where the warship lies, whoever owns it.
        **Opening fire** If the warship stops beside a rival's pirate, you may sink it, with no dice. That pirate and its captain are discarded, and their owner gets nothing. The warship then retires. It never fires on merchants. By our house rule, the bank pays you a bounty.
        Of course, an admiral who has just received a thoughtful present may find that the powder is damp.
    auction:
      title: Auctions
      text: |-
        Half a pair is no use to you, and may be just what a rival needs. As your action, put any card from your hand up for auction.
        **One round** You open the bidding, at 0 or more. Then each other player in turn has one chance to bid higher or pass. Nobody may bid more than they have.
        **Sold** The highest bidder pays you and takes the card.
        **Unsold** If nobody outbids you, the card is discarded and the bank pays you 1 coin. So do not open too high.
    gifts:
      title: Gifts between friends
      text: |-
        There are no bribes in this game, and no ransoms. There are only gifts between friends. If a friend happens to release your merchant soon after you happen to give them 4 coins, that is a credit to you both.
        **Giving** Anyone may give coins to anyone, at any moment. It is not an action. Take care: a gift can carry a friend to the target.
        **Deals** You can attach a wish to a gift, or name your price for a favour: to release a ship, spare it, attack it, or auction a card. Accepting moves the coins at once. A tag on a captured ship, or on a raider that threatens yours, shows a fair price: press it to bargain. A bot gives its reason, and names a price if any would do.
        **Promises** No promise binds. But the whole table sees whether you kept yours, and bots remember. Their plates show how they stand with you, and their prices follow.
    ending:
      title: Winning
      text: |-
        **By the book** The moment you hold the target in coins, you win. It does not matter whose turn it is or where the coins came from. Ships and cards count for nothing.
        **In Voyage and Long voyage** By our house rule, you win only as a merchant of yours docks, if with its pay you hold the target. The table is warned when one is a move from home and could win.
        **Time runs out** If the round limit is reached, or every player in a row has had to pass, the richest player wins. Equal fortunes share the win.
    house_rules:
      title: Our house rules
      text: |-
        By the book, a game takes each player 150 turns or more. These rules are Saltdeck's own, not the designer's. Each is an option at set-up, and By the book uses none of them.
        Voyage and Long voyage use them all, but for the fair wind, which blows only for five or six players.
        **House rule: a nearer target, and a round limit.** They set the length of the game, and differ with the number of players.
        **House rule: an opening hand.** Everyone is dealt ships with their captains, and may be dealt odd cards too. From empty hands, dozens of turns pass before anyone sails.
        **House rule: a smaller deck.** Only some merchants and pirates are used, drawn by lot, and always the warship. Among 54 cards a ship seldom meets its captain.
        **House rule: the shipyard refills itself.** If it is empty as a turn ends, a new pile is turned up for nothing. Paying to turn up cards mostly helps the others, so the yard would stand empty and retiring ships would go unrewarded.
        **House rule: win only by docking.** You win when a merchant of yours docks and, with its pay, you hold the target. Otherwise most games end with a card scrapped for one coin, which nobody can stop. A merchant can be stopped.
        **House rule: a bounty on pirates.** The bank pays you when your warship sinks one. Without it, the warship seldom repays the turns that it takes to launch.
        **House rule: a fair wind.** Merchants may sail 1 or 2 seas, and must stop in their own to dock. Round five or six seas, a voyage is otherwise a long row of turns with nothing to decide.
        **House rule: open hands.** Every card is gained in plain sight, so hiding them would only test memory.
    rulings:
      title: Rulings
      text: |-
        Where the designer's text is silent or cannot be played as it stands, Saltdeck has had to decide. These are its rulings, each with its reason.
        **Ruling: two to six may play.** The text gives no number. One player has nobody to trade with, and 27 ships spread thin beyond six.
        **Ruling: a game by the book lasts 500 rounds at most.** The text has no limit, and players who keep robbing each other might never reach the target.
        **Ruling: if deck and discards both run out, the new pile is smaller.** The text does not foresee it, and the cards that are left should still come into play.
        **Ruling: a pile of two can be split.** The text asks for more than two, which would freeze every pile of two for good.
        **Ruling: a pirate numbered 3 or more needs a coin in hand to sail.** It may owe for fuel, and the game has no debt.
        **Ruling: a refitted ship's captain returns to its owner's hand.** The text moves only the ship, which would leave its captain on the table commanding nothing.
        **Ruling: you may pass only when nothing else is legal.** The text demands an action, but a player with no coins, cards or ships has none.
        **Ruling: only the ship that moved starts anything, and only where it stops.** The text ties attacks to a move, and says nothing of launching, releasing or seas passed on the way.
        **Ruling: your own ships are never targets, and your own pirates block nothing.** The text does not say whose ships it means, and robbing yourself would be a way to farm free cards.
        **Ruling: each bid must be higher than the last, and within your means.** The text asks only for one round of bids. This leaves no ties and no unpaid winner.
        **Ruling: coins that stand as the highest bid in another's auction cannot be given away.** Gifts are allowed at any moment, so the winner could otherwise be left unable to pay.
        **Ruling: at the round limit, or when everyone has had to pass, the richest win.** The text names no winner for a game that cannot go on, but its stated aim is to have the most money.
    credits:
      title: Credits
      text: |-
        **King of the Sea (占海为王)** Designed by 怕鼠的猫. The ships, the shipyard and the suspiciously generous friends are all the designer's.
        The wording of this rulebook, the rulings, the house rules and the pictures are Saltdeck's own.
  boat:
    aid:
      title: At a glance
      text: |-
        **Your cards** An identity, a relation and a fate, and for some a personal plot. Only the old man is known.
        **First vote** Talk, then vote in secret. The one chosen goes overboard. On a tie, the old man does.
        **The rescue** The missionary may secretly save the one chosen, who becomes the disciple.
        **Second vote** One more must go, or two if nobody died. A tie takes the old man, a weak-hearted wife, then the husband.
        **The island** Keep one of two items, talk, then use it or not. The showdown ends the game.
        **After a rescue** Missionary and disciple win if the missionary lives, or the disciple lives with a bible. If not, the other three win.
        **With no rescue** The couple wins if a pregnant wife lives, or a spouse lives with a fortune. If not, the strangers win.
        **Alone** An unfaithful husband and a weak-hearted wife make it last one alive. An avenger who finds the killer wins at once.
    briefing:
      title: The Moral Boat in one minute
      text: |-
        **Five in a boat for four** We talk, then vote in secret on who goes overboard. Twice. A tie falls on the old man.
        **Everyone has secrets** Look at your cards alone. Say whatever you like about them: lying is allowed.
        **Two of us are married** Only they know who. They usually win or lose together, against the three strangers.
        **One is a missionary** They are told who the first victim is, and may rescue them in secret. Then nobody dies that night.
        **A rescue changes the sides** Rescuer and rescued become the church, against the other three. The next vote takes two.
        **One seeks a father's killer** An avenger who dies searches us for the killer. A hit wins alone, at once. A miss loses.
        **Lantern: a clue each night** You see whether one of us sleeps. Only the killer and the avenger lie awake.
        **Lantern: tell those two apart** Revenge needs a living killer, and suicide earns none. Tallies are announced.
        **Then the island** The survivors each keep an item. Pistols and poison kill; a fortune or a bible can win the game.
        **Dead is not beaten** The dead keep silent, but win with their side. Your private screen always says what you need to win.
    cards:
      title: The deal
      text: |-
        A liner has gone down, and five people share a boat that will carry four. The app is the moderator: it deals, keeps the secrets and counts the votes.
        **Identity** Old man, missionary, detective, nanny or thief. Only the old man's card is face up.
        **Relation** Two of the other four are husband and wife, and learn who each other is. The rest are strangers.
        **Personal plot** The husband is loyal or unfaithful. The wife is pregnant or has a weak heart. The old man is a believer or not. Even a spouse does not know which.
        **Fate** Everyone holds one: avenger, killer, soul swap, extra pocket or lone wolf.
        **Everyone is asked** At every secret step each living player gets the screen, even with nothing to do. That way, being asked gives nothing away.
    talk:
      title: Nights and talk
      text: |-
        **The order of play** First night, talk, first vote, second night, dawn. Talk, second vote, dawn. Then the island.
        **The detective** You may inspect one other living player, once a game. On the first night that shows their identity. On the second, their relation too. At the second vote, also their personal plot and whether they are the disciple. It never shows a fate.
        **Talk** The living speak in turn, and anyone may answer out of turn. Before each vote, one player is drawn by lot to sum up. Nothing anyone says has to be true.
        **The dead** They do not speak, vote or show their cards.
    vote1:
      title: The first vote
      text: |-
        **The ballot** Secretly name one living player, or abstain. The nanny may not name the old man. Whoever has the most votes is chosen. With a tie for most, or no votes, the old man is.
        **The rescue** That night the missionary learns who was chosen, and may rescue anyone but themselves. The rescued player becomes the disciple. An unbelieving old man cannot be rescued.
        **A pregnant wife** She escapes her first death, whatever its cause, and nobody dies in her place.
        **Dawn** Everyone learns who is gone, or that it was a peaceful night. Nobody is told why, so a peaceful night may mean a rescue or a pregnant wife.
    vote2:
      title: The second vote
      text: |-
        **One place or two** The food is gone, and one more must go. After a peaceful night it is two, and each ballot names two different players. You may abstain.
        **The count** A player takes a place by having more votes than the first player outside the places.
        **If that does not settle it** Open places go to whoever holds the old man's card, then a wife with a weak heart, then the husband, skipping anyone dead or already chosen. After them comes whoever has the most votes, lowest seat first.
        There is no rescue this time.
    island:
      title: The island
      text: |-
        **Items** Each survivor finds two items and keeps one, or both with the extra pocket. There are eight: a pistol, poison, an amnesia potion, a vest, two bibles and two fortunes.
        **The thief** You may first steal the item that someone else kept, and then choose from all three. The victim learns of the loss, but not who did it.
        **The showdown** After one more talk, the survivors act in seat order. The pistol kills anyone without a vest. Poison kills anyone but its holder. The amnesia potion cancels every fate from then on. Everyone sees these used.
        **Held items** The vest, the bible and the fortune work just by being held.
    last_act:
      title: The last act
      text: |-
        Everyone who dies gets one private moment, so that nobody can tell who had a use for it.
        **The avenger** You must search other players, living or dead, for the killer: one if dead at the first dawn, two at the second, three on the island. A hit wins the game alone, at once. A miss loses, whatever your side does. The Lantern house rules narrow the search.
        **Soul swap** You may exchange identity cards with a living player. Powers go with the card, and the old man's card stays face up. Sides do not change, and the dead stay dead.
    ending:
      title: Who wins
      text: |-
        Sides are fixed in secret at the first dawn. The dead win with their side.
        **If a rescue worked** The church (missionary and disciple) faces the other three. It wins if anyone living holds the missionary's card, or the disciple lives and holds a bible.
        **If not, and the husband is loyal or the wife pregnant** The couple faces the three strangers. It wins if a pregnant wife lives, or a living spouse holds a fortune.
        **If the side of two falls short** The other three win. But if nobody is left of that side and the lone wolf lives, the wolf wins alone.
        **No rescue, an unfaithful husband and a weak-hearted wife** Everyone is alone. The island repeats with fresh items until one is left. After the last day, normally the fifth, a living wolf wins, or else the survivors share it.
    rulings:
      title: Rulings
      text: |-
        Where the designer's text is silent or contradicts itself, Saltdeck has had to decide. These are its rulings, each with its reason.
        **Ruling: all five fates are dealt.** The list of parts names blanks, but the rules explain five fates. A house rule brings the blanks back.
        **Ruling: you may vote for yourself.** The text does not forbid it, and a sacrifice can serve your side.
        **Ruling: the missionary cannot rescue themselves.** The one rescued becomes the missionary's disciple, which takes two people.
        **Ruling: a peaceful night is followed by a private morning.** The text never tells the disciple who saved them, and they need to know their side.
        **Ruling: anyone living may answer out of turn.** The text gives only an order of speakers, which would leave the first unable to deny anything.
        **Ruling: the detective has a third chance, at the second vote.** The card grants it, though the order of play leaves it out.
        **Ruling: in the second vote a clear leader goes despite a tie lower down, and you may abstain.** The text does not say which ties count. Abstaining follows the first vote.
        **Ruling: a place still open goes to whoever has the most votes, lowest seat first.** The text's list of who goes next can run out.
        **Ruling: a rescue or the vest acts before a pregnant wife's escape.** The text gives no order, and she cannot escape a death that never came.
        **Ruling: the theft comes after everyone has picked, and leaves the victim without that item.** The text gives no timing, but its choice from three means the thief's two and one kept item.
        **Ruling: the bible, the fortune and the vest work by being held.** The text has items used in turn, which would make a vest useless against an earlier shot.
        **Ruling: the avenger learns only hit or miss, and a miss loses.** The text makes the search the avenger's whole task, and lets only a surviving avenger win with a side.
        **Ruling: a soul swap moves only the identity cards.** The text speaks of swapping cards, not of coming back to life.
        **Ruling: sides are fixed at the first dawn, and the dead win with theirs.** The text gives wins to sides, not survivors, and everything that decides the sides has happened by then.
        **Ruling: only the avenger ends the game before the island.** The text asks whether play goes on, and names no other early ending.
        **Ruling: the church wins if anyone living holds the missionary's card.** The text needs a living missionary, and after a soul swap that is whoever has the card.
        **Ruling: a living pregnant wife wins for the couple.** The text says the strangers win, against its own next sentence and the fortune card.
        **Ruling: a loyal husband still needs a fortune.** The fortune card says he does not; the section on winning says he does. A house rule follows the card instead.
        **Ruling: when everyone is alone, the island repeats with all eight items.** The text plays on until one is left, and a single showdown seldom does that.
        **Ruling: after the last island day a living wolf wins, or else the survivors share it.** Survivors who will not fight would otherwise play for ever.
        **Ruling: the wolf wins alone when the side of two is gone.** The text wants neither church nor couple left, without saying when a side is gone. The couple is gone when both are dead; the church, when the disciple is dead and nobody living holds the missionary's card.
    credits:
      title: Credits
      text: |-
        **The Moral Boat (道德的小船)** The work of a designer who did not sign it. Our thanks to them, whoever they are.
        The wording of this rulebook, the rulings and the pictures are Saltdeck's own.
