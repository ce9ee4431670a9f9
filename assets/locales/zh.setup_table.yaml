length:
  usual: 每人约 {turns} 回合，大概 {count} 分钟。
  own: 每人约 {turns} 回合，照往常的节奏约 {count} 分钟。
