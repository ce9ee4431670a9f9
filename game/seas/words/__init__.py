"""King of the Sea put into words: events, hints, remarks and the rulebook."""
