import type en from '../en/puzzles';

export default {
  brush: { title: '残局', solved: '解' },
  books: { primer: '启蒙集', garden: '园圃集', cats: '狸奴集', festival: '烟霞集', masters: '国手集' },
  shelf: '书架',
  progress: (solved, of) => `已解 ${solved}/${of}`,
  pays: (coins) => `每局 ${coins} 金币，可以跳着解`,
  shut: '这一册还系着书带。',
  standing: { unsolved: '', solved: '已解', atPar: '已用最少步数解开' },
  unknown: (id) => `没有叫“${id}”的残局，链接可能不完整。`,
  unknownBook: (id) => `没有叫“${id}”的残局集。`,
  locked: (name, book) => `“${name}”收在《${book}》里，这一册你还没打开。`,
  toBooks: '全部残局',
  goal: {
    build: (name, count) => (count > 1 ? `凑齐${name} ×${count}` : `合出${name}`),
    trap: '困住所有的猫',
    clear: (leave) => `合到只剩 ${leave} 个`,
    chain: (links) => `一步 ${links} 连合`,
  },
  par: (steps) => `最少 ${steps} 步`,
  queue: '接下来',
  rule: {
    cat: '猫先往上走；走不通，再依次试左、右、下。',
    rainbow: '彩虹先配最低级的一对；配不上就变小草。',
    clear: '石头和盘子里的不算在内。',
    chain: '连合，就是放一下，合了又合。',
    plate: '盘子能存一个，不花步数。',
  },
  tapPlate: '点盘子：手上这个得等一等。',
  stuck: (why) => `${why}。退一步，或者重来。`,
  atStart: '已经退到开局了。',
  result: {
    atPar: '妙手，一步不多！',
    steps: (steps) => `用了 ${steps} 步。`,
    overPar: (par) => `其实 ${par} 步就够。`,
    paid: (coins) => `得 ${coins} 金币。`,
    next: '下一局',
    again: '再解',
    books: '书架',
  },
  invitation: (name) => `这局“${name}”，你解得开吗？`,
  lessons: {
    //LESSONS
  },
  names: {
    //NAMES
  },
} satisfies typeof en;
