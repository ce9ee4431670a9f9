"""Deals that more than one person plays: game codes and the daily deal."""
