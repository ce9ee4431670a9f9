"""What every game's table shares. Start with `board` and `table_scene`."""
