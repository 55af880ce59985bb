import type en from '../en/notices';

export default {
  trouble: {
    unavailable: '进度没有保存：浏览器禁用了存储。',
    full: '进度没有保存：存储空间已满。',
    newer: '进度没有保存：存档来自更新的版本。',
  },
  advice: {
    unavailable:
      '浏览器不允许合战存储数据，无痕窗口里常会这样。你可以接着玩，存储一恢复就会自动保存。关闭页面前请先备份。',
    full: '腾出一些空间后就会自动恢复保存，这期间可以接着玩。关闭页面前请先备份。',
    newer:
      '存档原样未动。更新应用后即可使用；也可以只取当前版本读得懂的部分继续玩，新版存档会在设置里留一份副本。',
  },
  backUp: '备份',
  choose: '怎么办',
  carryOn: '用当前版本继续',
  backup: { file: '存为文件', text: '复制为文字', copied: '已复制', byHand: '请复制这段文字' },
  recovered: {
    title: '部分存档损坏了',
    lost: '以下内容无法读取，将从头开始：',
    whole: '整份存档无法读取，其中完好的部分都已找回。',
    rest: '其余内容没有改动。损坏的数据在设置里留有副本，你也可以在那里恢复备份。',
    understood: '知道了',
  },
  parts: {
    coins: '金币',
    settings: '设置',
    merge: '求合体的一盘对局或纪录',
    battle: '元素战争的一场战斗或纪录',
    other: '一项次要记录',
  },
  update: { ready: '新版本已就绪。', accept: '更新', later: '稍后' },
  install: {
    offer: '装到桌面，没网也能玩，进度更保险。',
    title: '安装',
    later: '暂不',
    installed: '合战已安装在这台设备上。',
    ios: ['点浏览器的“分享”按钮。', '选“添加到主屏幕”。'],
    menu: '在浏览器菜单里选“安装”或“添加到主屏幕”。',
    carryOver:
      '装好的应用看不到浏览器里的进度：先在这里复制备份，再到应用的设置里恢复。若不安装，七天不来，Safari 可能会清除进度。',
  },
} satisfies typeof en;
