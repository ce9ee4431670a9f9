"""The rules of King of the Sea: cards, state, events, and what each move does."""
