import type en from '../en/expedition-pages';

export default {
  brush: { book: '卦书', guide: '玩法', schools: '门派', shared: '战书', won: '胜', lost: '负' },
  tagline: '合出一支大军，看它一路打过去。',
  camp: (units) => `营中有：${units.join('、')}`,
  streak: (days) => `已连玩 ${days} 日`,
  reached: (day, won) => (won ? '凯旋' : `第 ${day} 天`),
  start: {
    setOut: '出征',
    resume: '继续',
    ways: '远征的其他去处',
    daily: '每日远征',
    today: '今日新路',
    book: '卦书',
    guide: '玩法',
    friend: '朋友的路',
  },
  schools: {
    change: '门派与试炼',
    school: '哪派出征',
    trial: '试炼',
    locked: (before) => `走通“${before}”才开放。`,
    noSchool: (id) => `没有“${id}”这个门派。`,
    adds: '每重试炼，都带着前几重的难处。',
    abandon: '放弃眼下这趟远征？',
    abandonMeans: (day) => `已经走到第 ${day} 天了，半途而废可没有金币。`,
  },
  records: {
    title: '战绩',
    none: '还是一张白纸，先走完一趟吧！',
    columns: ['门派', '出征', '凯旋', '最佳'],
    daily: '每日远征',
    last: { own: '上一趟远征', daily: '上一趟每日远征', friend: '上一趟朋友的路' },
  },
  book: {
    found: (count, all) => `${all} 卦，已有 ${count} 卦为你显灵。`,
    unfired: '还没发动过',
    number: (place) => `第 ${place} 卦`,
  },
  end: {
    won: '一路打通，凯旋！',
    lost: (day) => `第 ${day} 天，最后一盏灯笼灭了`,
    best: (times) => `头功卦符，发动 ${times} 次`,
    paid: (coins) => `+${coins} 金币`,
    unpaid: (day) => `走到第 ${day} 天，就能带金币回家。`,
    opened: (trial) => `新试炼：${trial}`,
    firsts: (count) => `卦书新添 ${count} 卦`,
    practice: '每天只有第一趟算数',
    against: ['朋友走得更远', '和朋友不相上下', '你比朋友走得更远！'],
    again: '再次出征',
    nextTrial: '下一重试炼',
    practise: '再练一趟',
    share: '分享整趟远征',
    days: '天',
    boast: (day, won) =>
      `${won ? '我的远征凯旋了' : `我的远征走到了第 ${day} 天`}。来看看，或者同一条路比一比！`,
  },
  shared: {
    checking: '正在重走这条路……',
    outcome: (day, over) => (over === 'won' ? '这趟远征一路打通了。' : `这趟远征走到了第 ${day} 天。`),
    fights: '各场战斗',
    watch: '看这一战',
    play: '走同一条路',
    resume: (day) => `继续：第 ${day} 天`,
    same: '摸到的兵、遇到的敌人和集市都一样，不发金币。',
    next: '下一天',
    back: '回征途',
    locked: '这是今天的每日远征。先走完你自己的，再回来看吧。',
    playDaily: '去走今天的',
  },
  guide: {
    road: {
      title: '征途',
      line: (days, lanterns) =>
        `一共 ${days} 天，每天布营、开战、赶集。带着 ${lanterns} 盏灯笼上路，输一场灭一盏。打赢最后一天就是凯旋。`,
      foes: (easier, harder, loss) =>
        `两路敌人任挑一路：胜弱的得 ${easier} 八卦币，胜强的得 ${harder}，输了得 ${loss}。`,
      guardians: (days, notice) =>
        `第 ${days.join('、')} 天有守护神拦路，提前 ${notice} 天现身，专克你最强的元素。`,
    },
    camp: {
      title: '布营',
      names: { steps: '放兵', merge: '合体', feed: '相生', overcome: '相克' },
      steps: (first, then) =>
        `放一个兵或挪一个兵，都算一步。头一天 ${first} 步，往后每天 ${then} 步。盘子里可以存一个。`,
      merge: (bagua) => `三个相同的连成一片，就在落子处合体。每多一个，赏 ${bagua} 八卦币。`,
      feed: (hit, health) =>
        `木生火，火生土，周而复始。挨着生它的同伴，攻击高 ${hit}%；五对相生每凑成一对，全营生命多 ${health}%。`,
      overcome: (more) => `打自己所克的元素，伤害高 ${more}%。最上一排先接敌，让结实的站前面。`,
    },
    ranks: { title: '品阶', line: '每合体一次，生命和攻击都翻几番。' },
    charms: {
      title: '卦符',
      line: (slots) => `上下两张卦牌合成一道卦符，全营的兵都能用，最多带 ${slots} 道。时机越难得，效果越强。`,
    },
    market: { title: '集市', trigram: '半道卦符。', keys: '键盘：1 到 4 选摊位，H 提示，Esc 放回去。' },
  },
} satisfies typeof en;
