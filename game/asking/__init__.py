"""What is asked of a person, as plain data that any screen can show."""
