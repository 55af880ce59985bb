import type en from '../en/sharing';

export default {
  share: '分享',
  copied: '链接已复制',
  copyByHand: '请复制这条链接',
  copy: '复制',
  done: '已复制',
  openInBrowser: '在微信等应用里不能安装，也存不了文件。点右上角的“···”，选“在浏览器打开”。',
  picture: {
    button: '晒张图',
    title: '留个纪念',
    drawing: '墨迹未干，稍等……',
    failed: '图没画成，请稍后再试。',
    save: '保存图片',
    longPress: '长按图片，可以保存或发给朋友。',
  },
  openLink: '打开分享链接',
  pasteHere: '粘贴链接，整条消息也行',
  open: '打开',
  refusal: {
    missing: '没找到对局码。对局码以“hz”开头。',
    cut: '链接被截断了，请对方发完整的过来。',
    altered: '链接在途中被改动过，请对方重发一次。',
    newer: '链接来自更新的版本，请先更新合战再打开。',
    tooLong: '内容太长，最多 20,000 个字符，求合体最多 5,000 步。',
    otherGame: '这是另一款游戏的链接，请到那边打开。',
    invalid: '链接里的对局不合规则。',
  },
  replay: { position: '回放进度', previous: '后退一步', next: '前进一步', play: '播放', pause: '暂停' },
} satisfies typeof en;
