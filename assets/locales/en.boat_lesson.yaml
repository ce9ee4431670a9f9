lesson:
  rescue:
    title: Rescue, revenge
    about: The missionary's hand, and the avenger's search
    cards: This time you are the missionary, who can rescue the first victim. You are also the avenger, and one of the other four killed your father.
    danger: A missionary who is known gets voted out first, and cannot rescue themselves.
    quiet: So say nothing, and end your speech.
    vote: "{seat3} is turning the boat against {seat4}. Vote for {seat3}."
    rescue: Only you are told that the vote fell on {seat4}. Rescue them, and you gain a disciple.
    rescue_wrong: You may let them go in a real game. Tonight, reach out.
    church: You and {seat4} are now the church, against the other three. You both win if you live, or if {seat4} lives and holds a bible. The others know only that nobody died.
    two: Five are still aboard, so the next vote takes two.
    hide: The other three will be hunting the church. Keep quiet again, and end your speech.
    clash: "{seat3} and {seat5} both claim the extra pocket, and there is only one. A killer would have cause to lie."
    vote_two: This time everyone names two. Vote for {seat3} and {seat5}.
    dead: They found you out. But an avenger who dies must search for the killer. By the book that is one person at the first dawn, two at the second, three on the island.
    search: A hit wins alone, at once. A miss loses, even if the church wins. Search the two whose claims clashed.
    search_wrong: Remember who claimed the same fate. Search {seat3} and {seat5}.
    done: "{seat5} was the killer, so you win alone. When you are not the avenger, remember that any vote may set one loose."
  lantern:
    title: Who lies awake?
    about: The clues of Lantern, which new tables play
    clues: New tables play Lantern, our house rules. The killer and the avenger cannot sleep, and each night you see whether one other person does.
    seen: You saw {seat4} awake. That is the killer, whose death ends the feud, or else the avenger, whose death may lose you the game.
    tell: One clue is not enough, so share it. Say that you saw {seat4} awake.
    tell_wrong: You may lie about a clue in a real game. Tonight, say that {seat4} was awake.
    listen: Now end your speech, and hear what the others saw.
    two: If {seat2} is honest, the sleepless two are {seat3} and {seat4}. But which is the killer?
    three: "{seat4} names a third, and only two lie awake. A killer who has been seen has every reason to point elsewhere."
    cite: The last word is yours, and evidence moves people far more than a hunch. Suspect {seat4}, because {seat3} saw {seat5} asleep and their claims clash.
    cite_wrong: Suspect {seat4}, and give the clashing claims as your reason.
    finish: Cite only what happened, or the boat will turn on you. End your speech.
    vote: Vote for {seat4}. Leave {seat3} alone, since an avenger who dies may name the killer and win.
    vote_wrong: "{seat4} is the one who lied."
    second: Your second clue came with the ballot. The notebook keeps both.
    tally: Lantern also announces the count, so a claimed ballot can be checked.
    done: "{seat4} was the killer, so the avenger has nobody left to find. When you are the avenger, you are never shown the killer: listen to the others."
note:
  clues: Only the killer and the avenger lie awake. Share your clue or lie about it, but beware of drowning the avenger.
