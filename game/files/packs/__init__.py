"""Card packs: folders of YAML that change a game's built-in cards."""
