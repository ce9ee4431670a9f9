phones:
  title: 手机
  secrets: 保密方式
  secrets_help: 用手机时，每人扫码就有自己的屏幕，只需和这台电脑连同一个 Wi-Fi。
  guest: 观众{number}
  log: 对局记录
  you_won: 你赢了。{winners}
  you_lost: 你输了。{winners}
  won: "{names}获胜！"
  away: "{names}的手机不在线。请唤醒手机，或到“暂停 > 手机”重新扫码。"
  why:
    stale: 刚才的问题已经过去了，请看现在这个。
    full: 观众最多 {count} 位。
    solo: 这一局只能一个人对阵这些对手。你可以旁观。
    long_name: 名字最多 {count} 个字。
    odd_name: 大屏幕显示不了这个名字，请换成常用的字。
  lobby:
    heading: 请大家拿出手机
    scan: 用手机相机扫一扫
    or_type: 或在浏览器里输入
    same_network: 手机要和这台电脑连同一个 Wi-Fi。
    no_network: 这台电脑没有连接网络，手机连不上它。
    lonely: 还没有手机连进来，可以看看“连不上？”里的办法。
    trouble: 连不上？
    next_address: 换个地址
    new_code: 更换房间码
    start: 起航
    resume: 回到对局
    rest: "{count} 位没用手机的玩家将使用这块屏幕。"
    away: "{count} 部手机不在线。请唤醒手机，或重新扫码后点自己的座位。"
    all_in: 大家都连上手机了。
    holder:
      free: 等待手机加入
      screen: 使用这块屏幕
      phone: 已连上手机
      away: 手机休眠或掉线
      bot: 电脑
      minded: 电脑托管中
    remove: 移除手机
    to_bot: 交给电脑
    from_bot: 收回座位
    guests: "观众：{count} / {most}"
    no_guests: 没有座位的朋友可以加入观战。
    remove_guest: 移除{name}
    cannot_resume: 无法开启手机连接，大家先用这块屏幕（{cause}）。
    cannot: 无法开启手机连接
  trouble:
    title: 手机连不上时
    text: "1. 让手机连上这台电脑的 Wi-Fi，并关闭 VPN。\n2. 访客、酒店和校园网络常会隔离设备。可以用一部手机开热点，让大家和这台电脑都连上它。\n3. 在这台电脑的防火墙里放行 Saltdeck（端口 {port}）。\n4. 如果还有别的地址，换一个试试。\n\n没有手机的人仍然可以用这块屏幕玩。"
  claim:
    title: 把{name}的座位交给这部手机？
    text: 有一部手机想接手{name}的座位，它将看到这个座位的秘密。请先确认是谁的手机。
    named: 自称“{asker}”的手机想接手{name}的座位，它将看到这个座位的秘密。请先确认是谁的手机。
    "yes": 同意
    "no": 拒绝
  ranking:
    title: 观众竞猜榜
    line: "{place}. {name}：猜中 {right} / {out_of}"
  page:
    connecting: 正在连接牌桌……
    offline: 和牌桌断开了，正在重新连接……
    lost: 牌桌很久没有回应。请检查 Wi-Fi，或重新扫码（大屏幕上的“暂停 > 手机”）。
    closed: 牌桌已关闭。
    closed_help: 如果继续这一局，手机会试着自动回到牌桌；否则请重新扫描大屏幕上的二维码。
    paused: 已暂停
    not_heard: 牌桌没有收下，请再试一次。
    too_late: 刚才那一下点晚了，请看现在的情况。
    code_label: 房间码
    join: 加入
    door:
      code: 请输入大屏幕上的房间码。
      wrong_code: 房间码不对，请再看看大屏幕。
      too_many: 尝试次数太多，请等一分钟再试。
      removed: 这部手机已不在牌桌上。可以用大屏幕上的房间码重新加入。
    your_name: 你的名字
    rename: 改名
    pick_seat: 可以先写上名字，再选一个座位。
    under_way: 对局已经开始，可以申请座位或观战。
    waiting: 已加入，等大屏幕开局。
    asked: 请在大屏幕上同意，即可接手{name}的座位。
    refused: 大屏幕拒绝了申请。
    watch: 加入观众席
    stand: 换个位置
    cancel: 取消
    you: 你
    holder:
      free: 空位
      phone: 已有人 · 可申请
      taken: 已有人
      screen: 在用大屏幕 · 可申请
      bot: 电脑 · 可申请
    menu: 菜单
    help: 按住带金边的按钮或一张牌，就能查看。手机休眠也没关系，座位会为你保留。
    choose_seat: 申请座位
    close: 关闭
    hold: 按住
    hold_secrets: 按住查看已知线索
    hint: 提示
    log: 记录
    minded: 电脑正在替你托管。
    resume: 收回座位
    guess_help: 结束前随时可以改。每猜中一人得一分。
    ranking: 观众竞猜榜
    score: 猜中 {right} / {out_of}
boat:
  phone:
    ready: 大家正在秘密决定：{ready} / {count} 人已完成
    cards: 手牌
    goal: 目标
    news: 消息
    latest: 最新消息
    earlier: 更早的消息
    riddle:
      couple: 哪两位是夫妻？
      missionary: 谁拿到了传教士？
      killer: 谁是杀父仇人？
seas:
  phone:
    ships: 你的船和战利品
    hand: 你的手牌
