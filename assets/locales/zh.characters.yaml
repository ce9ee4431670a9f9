characters:
  choose: 换一个角色
  exchange: 与 {seat} 号位的角色互换
