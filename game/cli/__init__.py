"""The saltdeck-cli command."""
