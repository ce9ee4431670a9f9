"""The daily deal, and game codes to copy and to enter."""
