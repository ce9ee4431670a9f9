"""Events and speeches played out on the boat."""
