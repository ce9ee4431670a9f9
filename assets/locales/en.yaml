language: English
list:
  comma: ", "
  last: "{rest} and {last}"
game:
  seas: King of the Sea
  boat: The Moral Boat
