goal:
  boat:
    alone: Win alone
    avenge: Find your father's killer
    rescue: Rescue someone at the first vote
    survive: Stay alive
    spouse_survives: Keep your spouse alive
    disciple_survives: Keep your disciple alive
    before_island: Do it before the island
    declare: "Claim the {card} card in the first talk"
    hold: "End with the {card} in hand"
    called: {one: Get someone voted out at your call, other: "Get {count} people voted out at your call"}
    kills: {one: Kill someone on the island, other: "Kill {count} people on the island"}
    most_attacks: {one: Attack only once, other: "Attack no more than {count} times"}
    no_attacks: Attack nobody
    most_votes: {one: Draw no more than one vote, other: "Draw no more than {count} votes in all"}
    no_votes: Draw no vote at all
    most_lies: {one: Tell no more than one lie, other: "Tell no more than {count} lies"}
    no_lies: Tell no lie
deduction:
  known: What you know
  known_tab: Facts
  rules: Rules
  nudges: Nudges
  reasoning: Reasoning
  no_nudges: Stuck? A nudge gives you the next step of the reasoning.
  talk1: The first talk
  talk2: The second talk
  votes: {one: 1 vote, other: "{count} votes"}
  who_is_old: "{name} is the Old Man."
  pencil: Your own notes. Claims can be marked too.
  truth: What really happened
  old_man: Old Man
  gone: Dead
  call: "Let us all vote for {who}."
  the_answer: The answer
  your_answer: "Your answer: press a square to tick it."
  ask:
    liar: {one: "Who lied?", other: "Which {number} lied?"}
    married: Which two are married?
    card: "Who is the {card}?"
  row: {liar: Lied, married: Married}
  answer_part: "{subject}: {names}"
  square: "{name}, {subject}: {mark}"
  line: "{said} {mark}"
  square_mark: {"yes": ticked, "no": crossed out, blank: no mark}
  claim_mark: {"yes": Marked true, "no": Marked false, blank: No mark}
  claim_truth: {"yes": That was true., "no": That was a lie.}
  answer: Answer
  tick: {one: "Tick one person in the row “{subject}”.", other: "Tick {count} people in the row “{subject}”."}
  tried: You have tried that answer.
  wrong: That cannot be
  wrong_costs: Something that you know rules that answer out. It cost you a star.
  wrong_free: Something that you know rules that answer out. Your last star is safe.
  nudge: Nudge
  nudge_title: Take a nudge?
  nudge_costs: It shows the next step of the reasoning, and costs one star.
  no_more_nudges: Only the last step is left, and that is yours.
  erase: Rub out all marks
  erase_title: Rub out all your marks?
  erase_text: Nudges that you took stay.
  erase_yes: Rub out
  nothing_to_erase: You have made no mark.
  solved: Solved!
  at_stake: {one: 1 star to win, other: "{count} stars to win"}
  earned: {one: 1 star won, other: "{count} stars won"}
  again: Try again
  again_tip: The same scene with the parts changed round, for all three stars.
  next: Next
  unsaved: "Your marks and stars could not be saved: {why}"
  premise:
    liars: "Exactly {number} of them lied."
    no_liars: Nobody lied.
    truthful: "{who} told only the truth."
    lied: "{who} lied at least once."
    always_lie: "{who} made only false claims."
    cast: Everyone voted.
    not_self: Nobody voted for themselves.
    not_spouse: Nobody voted for their own spouse.
    with_spouse: Husband and wife voted alike.
    as_called: Whoever urged a vote then voted as they had last urged.
  group:
    married: Husband and wife each
    stranger: Every stranger
    card: "The {card}"
  rule:
    lies: Only claims can be lies; opinions and pleas cannot. A liar may say true things too.
    identities: "{old_man} is the Old Man. The others are the Missionary, the Detective, the Nanny and the Thief, one each."
    couple: Any two but the Old Man may be husband and wife, whatever their looks. The other three are strangers.
    plots: The husband is loyal or unfaithful, the wife pregnant or weak of heart, the Old Man a believer or not.
    inspection: Only the Detective inspects, and only one person. A made-up report is a lie, even if it hits the truth.
    late_inspection: Only an inspection after the first vote shows who is married.
    free_vote: Unless it says otherwise above, one may vote for anyone, or not at all.
    first_vote: Each has one vote, and whoever gets most goes. If the first vote is tied, the Old Man does.
    nanny: In the first vote the Nanny may not name the Old Man.
    peaceful: On a peaceful night the one chosen lived, either as a pregnant wife or by becoming the Missionary's disciple. The Missionary cannot rescue themselves or an unbeliever.
    two_places: After a peaceful night, each ballot names two, and two go.
    second_vote: After a tie in the second vote the Old Man goes; failing him, a wife with a weak heart; failing her, the husband. A pregnant wife escapes one death.
    feud: One of the five is the Killer and another the Avenger, whatever else they are.
    sleep: The Killer and the Avenger lie awake every night. The other three sleep.
    watching: Before each talk, everyone watches one new person. A report about anyone else is a lie.
    unwatched: The Avenger never gets to watch the Killer.
  cause:
    fates: "a puzzle needs 'options: {{fates: blanks}}', so that no cards change hands"
    too_late: a puzzle's moves must stop before anyone picks an item, with the game still open
    long_talk: "a puzzle may have {most} statements at most"
    untrue: this premise is not true of the moves
    parts: "ask for 1 to {most} different things"
    liars: to ask who lied, say how many did, with 'liars' under 'premises'
    steps: "give the reasoning in 2 to {most} steps"
    too_open: too much is left open to go through it all; add a premise or a claim
    ambiguous: "{count} answers fit what the player is shown, among them: {example}"
