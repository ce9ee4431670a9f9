"""Keys, pads and the mouse as actions on one list of controls."""
