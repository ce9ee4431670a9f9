boat_speech:
  line:
    sum_up:
      1: To sum up, vote for {who}.
      2: All things considered, it's {who}.
      3: My last word is {who}.
      4: 'Let''s not split the vote: {who}.'
    agree:
      1: 'I agree with {other}: {who}.'
      2: I'm with {other}, so {who}.
      3: Like {other}, I say {who}.
      4: '{other} has it right: {who}.'
    stand:
      1: 'You have heard me, and I stand by it: {who}.'
      2: 'Nothing has changed my mind about {who}.'
      3: 'I have nothing to add. It''s still {who}.'
      4: 'I said {who}, and that stands.'
    starve:
      1: I'm nobody's dinner.
      2: Hungry or not, leave me out of it.
      3: Pick me and you'll be sorry.
      4: Look for your meal somewhere else.
    ask_clue:
      1: What did you see in the night, {who}?
      2: '{who}, whom did you watch?'
      3: Tell us your clue, {who}.
      4: Was anyone awake, {who}?
    ask_why:
      1: Why, {who}?
      2: What makes you say that, {who}?
      3: Give us a reason, {who}.
      4: What have you got to go on, {who}?
    leave:
      1: Keep {who} alive.
      2: We had better leave {who} alone.
      3: Nobody should touch {who}.
      4: It's safer to spare {who}.
  reason:
    hunch:
      1: Call it a hunch.
      2: It's only a feeling.
      3: I can't prove it.
    liar:
      1: I don't believe what we've heard from {who}.
      2: I think we've had lies from {who}.
      3: I hear a false note from {who}.
    quiet:
      1: We've heard no card from {who}.
      2: Not a word from {who} about who they are.
      3: We still know nothing about {who}.
    eldest:
      1: A tied vote takes the old man anyway.
      2: The old man has had his years.
      3: With nothing to go on, the eldest goes first.
    spouse:
      1: I smell a wedding ring on {who}.
      2: I'd wager that {who} is one of the couple.
      3: If you're looking for the couple, start with {who}.
    church:
      1: I smell incense on {who}.
      2: Somebody was saved that night, and I sense the hand of {who}.
      3: If you're looking for the church, start with {who}.
    accuser:
      1: I won't be accused by {who} for nothing.
      2: '{who} was very quick to point a finger.'
      3: I know my own cards, so I wonder what {who} can want with me.
    honest:
      1: I've heard no lie from {who}.
      2: It all rings true from {who}.
      3: Nobody has caught {who} out.
    agreed:
      1: I'm not the first to name {who}.
      2: We mustn't pull different ways over {who}.
      3: Others have their doubts about {who} too.
    caught_card:
      1: '{who} claims to be {card}, which we can all see is impossible.'
      2: There is no way that {who} is {card}.
      3: '{who}, {card}? That can''t be, and we all know it.'
    caught_ballot:
      1: What {who} tells us of the ballot is impossible.
      2: '{who} can''t have voted that way.'
      3: '{who}''s ballot doesn''t fit the vote we had.'
    caught_claim:
      1: What {who} claims can't have happened.
      2: '{who} has told us something impossible.'
      3: We can all see that {who}'s claim is false.
    caught_clues:
      1: '{who} has told us more clues than anyone has had.'
      2: 'We get one clue a night, and {who} has told one too many.'
      3: '{who} can''t have watched that many of us.'
    caught_citing:
      1: What {who} said about {them} never happened.
      2: '{who} made up that story about {them}.'
      3: We were all here, and {who}'s tale about {them} is false.
    changed_card:
      1: '{who} was {card} before, and is {second} now.'
      2: First {who} claimed to be {card}, then {second}.
      3: '{who} can''t be both {card} and {second}.'
    changed_clue:
      1: '{who} claims to have seen {them} both awake and asleep.'
      2: '{who} told us one thing about watching {them}, and then the opposite.'
      3: 'Awake or asleep, {who} can''t have it both ways about {them}.'
    changed_vote:
      1: '{who} told us to vote for {them} in the {vote} vote, then voted for {third}.'
      2: In the {vote} vote {who} called for {them}, but admits to naming {third}.
      3: With {who} it was {them} out loud, and {third} on the {vote} ballot.
    changed_mind:
      1: '{who} called for {them} in the {vote} vote, then didn''t vote that way.'
      2: '{who} set us on {them} in the {vote} vote, and held back.'
      3: '{who} urged a vote for {them} the {vote} time, yet claims not to have cast one.'
    tally_short:
      1: More of us claim a vote for {them} than the {count} counted, and {who} is one.
      2: '{who} claims a vote for {them}, but a count of {count} can''t cover everyone who does.'
      3: The count for {them} was only {count}, so {who} or another is lying about it.
    tally_none:
      1: '{who} called for {them}, yet the {vote} count shows no such vote.'
      2: Nobody voted for {them} the {vote} time, not even {who}, who asked us to.
      3: '{who} shouted for {them}, and the {vote} tally says none.'
    clash:
      1: '{who} and {other} both claim to be {card}.'
      2: Only one of us is {card}, and it can't be both {who} and {other}.
      3: Either {who} or {other} is lying about being {card}.
    clash_mine:
      1: I'm {card}, so {who} can't be.
      2: '{who} claims to be {card}, but that card is mine.'
      3: If you want {card}, that's me, not {who}.
    clash_clue:
      1: '{who} and {other} disagree on whether {sleeper} slept, so one of the two is lying.'
      2: '{who} and {other} tell opposite tales of watching {third}, so one of them lies.'
      3: 'Either {who} or {other} lied about watching {third}.'
    inspected:
      1: '{other} inspected {who} and found {card}.'
      2: The inspection that {other} made shows {who} to be {card}.
      3: 'Remember that {other} saw {who}''s cards: {card}.'
    cleared:
      1: '{other} checked {who}, and found only {card}.'
      2: '{who} is just {card}, by the inspection {other} made.'
      3: '{other} saw {who}''s cards, and they say {card}.'
    admitted:
      1: '{who} has admitted to being {card}.'
      2: 'We have it from {who}''s own mouth: {card}.'
      3: '{who} is {card}, and said so.'
    survived:
      1: '{who} took {count} votes and is still sitting here.'
      2: With {count} votes {who} should have drowned, so who stepped in?
      3: '{Count} of us named {who}, and yet nobody died.'
    survived_calls:
      1: '{Count} of us called for {who}, who is still sitting here.'
      2: '{Count} voices were against {who}, and then nobody drowned.'
      3: After {count} calls to name {who}, we had a very peaceful night.
    survived_attack:
      1: '{who} has walked away from one attack already.'
      2: Something kept {who} alive last time.
      3: '{who} should be dead by now.'
    attacked:
      1: '{who} has already attacked {them}.'
      2: We all saw {who} turn on {them}.
      3: Remember what {who} did to {them}.
    dodged:
      1: '{other} asked {who} a question, and got no answer.'
      2: '{who} ducked the question that {other} put.'
      3: '{who} still owes {them} an answer.'
    strangers:
      1: There are two strangers besides the old man, yet {who} is one of {count} who claim it.
      2: '{Count} of us claim to be strangers, {who} included, and besides the old man there are only two.'
      3: Somebody here is married, yet {who} is one of {count} who deny it.
    defended:
      1: '{who} spoke up for {them}, and I''d like to know why.'
      2: '{who} was very quick to defend {them}.'
      3: 'Notice who stood by {them}: {who}.'
    shielded:
      1: '{other} went out of the way to protect {who}.'
      2: '{who} has a friend aboard, for {other} rushed to vouch.'
      3: '{other} defended {who}, as a partner would.'
    restless:
      1: '{other} saw {who} awake, and the killer can''t sleep.'
      2: '{who} lay awake, as {other} told you, and that may be guilt.'
      3: Only the killer and the avenger lie awake, and {other} saw {who} doing just that.
    slept:
      1: 'We dare not kill the avenger, who never sleeps, and {other} saw {who} asleep.'
      2: 'Whoever lay awake may be the avenger, so it''s safer to lose {who}, whom {other} saw asleep.'
      3: 'One of us must go, and it mustn''t be the sleepless avenger: {other} saw {who} sleeping.'
    sleepless:
      1: '{other} saw {who} awake, and a dying avenger could beat us all.'
      2: '{who} lay awake, as {other} told you, and may be the avenger.'
      3: '{other} caught {who} awake, and we dare not kill the avenger.'
    pushed:
      1: '{who} told us to vote for {them}, and now that seat is empty.'
      2: It was {who} who wanted {them} gone.
      3: '{who} talked us into losing {them}.'
    unchallenged:
      1: '{who} claims to be {card}, and nobody disputes it.'
      2: No one but {who} claims to be {card}.
      3: If {who} weren't {card}, the real one would have spoken.
    unfounded_caught:
      1: '{who} has said something impossible.'
      2: We caught {who} making things up.
      3: '{who} told a plain falsehood.'
    unfounded_inspected:
      1: The inspection settles it for {who}.
      2: Remember what the inspection showed of {who}.
      3: We have an inspection of {who}.
    unfounded_clash:
      1: Someone else claims the same card as {who}.
      2: The card that {who} claims has been claimed twice.
      3: Another claim contradicts {who}.
    unfounded_changed:
      1: We've had two stories from {who}.
      2: I heard {who} say something else before.
      3: The story from {who} keeps changing.
    unfounded_tally:
      1: The count gives {who} away.
      2: The votes don't fit what we heard from {who}.
      3: Check {who} against the tally.
    unfounded_defended:
      1: I heard {who} covering for someone.
      2: Somebody has had help from {who}.
      3: We all saw {who} shield a friend.
    unfounded:
      1: The record bears me out about {who}.
      2: You all know it's true of {who}.
      3: Think back over what we know of {who}.
    clash_clue_mine:
      1: I watched {third} myself, and {who} has it backwards.
      2: What {who} says of {third} is the opposite of what I saw.
      3: I know how {third} spent the night, so {who} is lying.
    inspected_mine:
      1: You've heard what my inspection showed of {who}.
      2: I saw {who}'s cards with my own eyes.
      3: My inspection of {who} is all the reason I need.
    restless_mine:
      1: I saw for myself that {who} can't sleep, and nor can the killer.
      2: What keeps {who} awake may well be guilt.
      3: After what I saw, {who} is an even bet for the killer.
    slept_mine:
      1: 'One of us must go, and it mustn''t be the sleepless avenger: I saw {who} asleep.'
      2: 'Whoever lay awake may die and take revenge, but I know that {who} slept.'
      3: 'We dare not kill the avenger, who never sleeps, and I watched {who} sleep.'
