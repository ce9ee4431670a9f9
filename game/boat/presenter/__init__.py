"""What The Moral Boat asks of a person, as plain data for any screen."""
