language: 中文
list:
  comma: 、
  last: "{rest}和{last}"
game:
  seas: 占海为王
  boat: 道德的小船
