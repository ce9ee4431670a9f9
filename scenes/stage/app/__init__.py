"""The window, its stack of scenes, and the loop."""
