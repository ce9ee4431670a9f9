"""What King of the Sea asks of a person, as plain data for any screen."""
