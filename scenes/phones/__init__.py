"""The big screen's side of playing with phones."""
