"""The panels and pages round the boat and over it."""
