"""The music: scores in `scores`, and what plays them into assets/music."""
