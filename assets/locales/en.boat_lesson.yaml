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
