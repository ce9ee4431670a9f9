learn:
  title: Learn to play
  welcome: New to these games?
  offer: Almost everyone is. Each takes about five minutes to learn, by playing. The lessons stay in the main menu, and {key} opens the rulebook from any screen.
  teach_me: Teach me
  skip: Not now
  about:
    seas: Five short lessons, best taken in order.
    boat: Three short voyages, with a guide at your elbow.
  for_the_host: One page to show the whole couch
  progress: "{title} · {step} of {steps}"
  next: Next
  onward: Next lesson
  all_lessons: All lessons
  leave: Skip this lesson
  result: See the result
  unsaved: Lessons are not saved. You can start one again at any time.
  not_that: You could do that in a real game. For now, follow the marker.
  read_first: One moment. Read this, then choose Next.
  watch_first: Watch what the others do first. Your step is coming.
  follow_the_light: Nothing can go wrong in a lesson. Just follow the lit-up marker.
  note: A new rule
  got_it: Got it
  notes_off: No more notes
  notes_are_off: Rule notes are off. You can turn them on again in the settings.
hint:
  heading: Hint
  thinking: Thinking it over…
  say: "With your cards, the hard bot would say: “{speech}”"
  said_enough: With your cards, the hard bot would say no more for now.
  optional: This is only table talk, so there is no hint. You may always decline.
  threat:
    offer: "Offer {rival} {coins} to spare {card}: the ship is worth more than that to you."
    silent: "Say nothing: no price worth paying is likely to stop {rival}."
  refuse:
    wins: "Refuse: this deal could win {rival} the game."
    cheated: "Refuse: {rival} has broken a promise to you before."
    liar: "Refuse: {rival} has broken a promise before."
    promised: "Refuse: you have another promise to keep."
    unable: "Refuse: no ship of yours can make that attack."
    harmless: "Refuse: your ship is not under attack yet."
    paid: "Refuse: you have paid {rival} once already."
  answer:
    paying:
      accept: "Accept: the favour is worth at least this much to you."
      counter: "Haggle, and offer {coins}: at that price the favour is worth having."
      refuse: "Refuse: paying for this favour would do you no good."
    paid:
      accept: "Accept: the coins are worth more to you than what you give up."
      counter: "Haggle, and ask for {coins}: what you give up should fetch more."
      refuse: "Refuse: these coins would not make up for what you give up."
  not_now: Ask for a hint when it is your decision.
  failed: No hint came this time. Please ask again.
note:
  dock_to_win: Coins alone do not win this game. You must bring a merchant home, and hold the target once it is paid.
  flip: Cards turned up in the shipyard make one pile. Only a card that lies alone can be taken, so the pile must be split first.
  split: A card split off alone can be taken for 1 coin, by whoever gets there first.
  launch: A ship needs its own captain to launch. It starts in the next player's sea and sails on round the ring.
  fuel: A pirate rolls two dice each time it moves. Less than its number costs 1 coin for fuel.
  trade: A merchant that gets home earns two dice. If they total less than its number, its owner may roll again.
  retire: A ship retires once its job is done, and its owner may take any one card from the shipyard, free.
  hijack: A hijacked merchant sits in its captor's loot, to be released or refitted. A gift may help them decide.
  duel: In a duel each pirate adds one die to its number. The loser becomes the winner's loot.
  fire: The warship sinks a pirate with no roll, and then retires.
  release: A released ship still belongs to its owner, and sails on from its captor's sea.
  refit: For 1 coin a captured ship becomes a card in its captor's hand. The owner keeps its captain.
  auction: The seller opens the bidding, and everyone else gets just one chance to go higher.
  scrap: When nobody outbids the seller, the card is discarded and the bank pays 1 coin.
  bargain: A tag on a ship is a fair price for a ransom or a bribe. Press it to bargain. That costs no turn.
  promise: The coins change hands at once, but no promise binds. Everyone will see whether it is kept.
  talk: Everyone speaks in turn. Nothing said has to be true, and saying nothing is allowed.
  lot: Before a vote, one player is drawn by lot to have the last word.
  vote1: Ballots are secret. The most votes sends someone overboard, and a tie sends the old man.
  peaceful: Nobody died. Either the missionary rescued someone, or the vote fell on a pregnant wife. The next vote takes two.
  last_act: Everyone who dies gets a private last act, whether or not their fate gives them anything to do.
  vote2: There is no rescue this time. A tie takes the old man, then a wife with a weak heart, then the husband.
  old_man_moved: A soul swap exchanged two identity cards. The old man's always lies face up.
  island: Each survivor keeps an item in secret. A weapon can kill, and a fortune or a bible can decide the game.
  survived: A vest stops a shot, and a pregnant wife escapes one death of any kind. Nobody is told which it was.
  amnesia: With every fate cancelled, there is no avenger, soul swap, extra pocket or lone wolf any more.
lesson:
  shipyard:
    title: The shipyard
    about: Find a captain for your ship
    goal: You are {seat1}, and this is your purse. Coins come from sailing ships. To win, bring a merchant home and then hold 70 coins.
    pair: You hold Merchant 3. A ship cannot sail without its own captain, so you need Merchant Captain 3.
    pile: New cards come from the shipyard, and there is your captain! But they lie in one pile, and only a card that lies alone can be taken.
    sniped: "{seat2} paid to split a pirate off the pile, and {seat3} took it first. Splitting helps whoever comes next."
    split: Risk it anyway. Pay 1 coin to split the pile, so that your captain lies alone. That is your whole turn.
    take: Nobody else wanted your captain. Pay 1 coin and take the card.
    done: Ship and captain make a pair. That is the shipyard. Split or take, for 1 coin a turn, and once it is empty a new pile arrives.
  voyage:
    title: A voyage
    about: Sail round the ring and get paid
    launch: You hold Merchant 8 and its captain. Choose the ship and launch it.
    launch_wrong: Keep those cards. A matched pair is worth more at sea.
    ring: It starts in the next player's sea. It must sail on round the ring, back to yours.
    sail: A merchant sails one sea a turn. Press your ship, and it sails on.
    home: Your own sea is next. Sail home.
    reroll: Home! Two dice set your pay, and 4 is poor. It is below the ship's number, 8, so you may roll again.
    reroll_wrong: You could keep it, but two dice beat 4 five times in six.
    reward: Nine coins! The ship now retires, and you take any card from the yard for free. Pirate Captain 4 matches your pirate.
    reward_wrong: That would leave your pirate without a captain.
    done: Each merchant makes one voyage, and bigger numbers earn more. With five or six players, a fair wind lets it sail two seas a turn.
  auctions:
    title: Auctions
    about: Sell what you cannot use
    auction: You have no captain for Pirate 9, but {seat2} holds that very captain. Put the ship up for auction.
    auction_wrong: Not that one. Sell the card that somebody else needs.
    open: The seller bids first. If nobody goes higher, the card is scrapped for just 1 coin, so start low. Bid 1.
    open_wrong: Any opening is allowed in a real game. Here, make it exactly 1.
    sold: Everyone gets one bid, and the highest wins. {seat2} paid you 4 coins.
    bid: Now {seat3} is selling the captain for your Merchant 6. You get only one bid. Make it 2.
    bid_wrong: In a real game the price is up to you. This time, 2 is enough.
    done: You have a pair, and 2 coins more than you began with. Watch what your rivals need, and what they could do with it.
  piracy:
    title: Piracy and ransom
    about: There are no bribes, only gifts
    sail: "{seat2}'s Merchant 9 is nearly home. Pirates sail one sea or two. Send your Pirate 5 two seas, to catch it."
    sail_wrong: The prize is two seas ahead of your pirate.
    fuel: A pirate rolls two dice whenever it moves. You rolled less than its number, 5, so fuel cost 1 coin.
    hijack: Your pirate has stopped beside a rival's merchant. Hijack it. No dice are needed.
    hijack_wrong: Very kind, but kindness pays better once you hold the ship.
    ransom: The merchant is in your loot. And look, {seat2} has given you 4 coins. Purely out of friendship.
    release: Nothing obliges you, but friends remember. Release the merchant from your loot.
    release_wrong: You could keep the coins and the ship, but who would ever pay you again?
    offer: Now {seat3} has hijacked your Merchant 7! Its tag shows a fair ransom. Press the tag, and try offering only 3 coins.
    offer_wrong: First the ransom. Offer exactly 3 coins.
    launch: A gift or a deal is not an action, so it is still your turn. Launch Merchant 2.
    reward: Your pirate has done its job and retires, which earns you a free card. Take the captain for your Merchant 11.
    done: "{seat3} let your ship go. In a real game rivals haggle and remember how you treat them, and no promise ever binds."
  warship:
    title: The warship
    about: Clear the seas and win
    guard: You have 57 coins, too few for any roll to reach 70. Your warship guards your merchant, since no pirate can attack in its sea.
    close: "{seat2} has a pirate out. Sail your Pirate 9 one sea to meet it."
    duel: Pirates can duel. Each adds one die to its number, and your 9 against a 6 is a good bet. Attack.
    hunt: "{seat3} has launched a bigger pirate. The warship can sail up to three seas. Send it one, to meet that pirate."
    fire: The warship needs no dice. Sink the pirate. The warship then retires, like every ship that has done its job.
    home: But you have cleared the seas. Bring Merchant 10 home.
    reward: You won, and your pirate retires. Take Merchant Captain 4 as your free card.
    bounty: The bank pays a bounty of 5 coins, and there is a free card too. Take Merchant 7.
    chase: Only a docking wins, and with 62 coins a roll of 8 would do. The whole table is warned, and any pirate in reach would pounce.
    done: You docked, and eleven coins take you past 70. You win, and you now know the whole game.
  boat:
    title: A guided game
    about: From the first night to the island
    story: You are {seat1}, in a boat too small for five. There will be two secret votes on who must go, then a showdown on an island.
    cards: Only you can see these. You are the detective, and a loyal husband. Your fate makes you a killer, so hope that no avenger finds you.
    goal: "{seat3} is your wife, and the other three do not know. You both win if one of you is alive at the end and holds a fortune."
    inspect: The detective may look at one person's identity, once a game. Inspect {seat4}.
    inspect_wrong: Any of them would do in a real game. Tonight, try {seat4}.
    danger: A missionary can rescue the first victim, and then those two become a side in place of you and your wife. But a missionary cannot rescue themselves.
    speak: Now everyone talks in turn. Urge the others to vote for {seat4}.
    speak_wrong: You can say anything in a real game. Here, just name {seat4} for the vote.
    finish: You may say as much as you like. That will do, so end your speech.
    lie: "{seat4} claims to be the nanny. You know better. Anyone may lie, and so may you."
    notebook: You need not remember it all. One of these lists what everyone has claimed, and the other is your notebook.
    vote: Ballots are secret, and whoever gets the most goes overboard. Vote for {seat4}.
    vote_wrong: Then the missionary could rescue them, and your side would be gone.
    night: At night the missionary learns who was chosen. Everyone is woken in turn, even with nothing to do, so that no one stands out.
    dawn: "{seat4} is gone, so there was no rescue. It is you and {seat3} against the three strangers. The dead stay silent, but can still win with their side."
    avenger: Whoever dies has a last act. Had {seat4} been the avenger, they would have searched one person for the killer, and finding you would have won them the game.
    quiet: Hunger sets in, and there will be a second vote. The strangers are looking for the couple, so keep quiet. End your speech.
    vote_again: "{seat5} is after your wife. Vote for {seat5}."
    tie: The count is secret, but it was two votes each. A tie falls on the old man, so {seat2} is gone. The three who are left drift to an island.
    keep: Each survivor finds two items and keeps one. The bible helps only a disciple. Keep the fortune.
    keep_wrong: Without a fortune, you and your wife cannot win.
    bluff: Someone may have a weapon, so do not look rich. Say that you hold a bible.
    showdown: End your speech, and the showdown begins. Weapons are used in seat order. A fortune works just by being held.
    shot: Your wife had the pistol, and fired before {seat5} could act.
    done: You are alive and hold a fortune, so you and {seat3} win. Every deal gives you a different goal, and you are told it with your cards.
