export default {
  trouble: {
    unavailable: 'Progress is not being saved: storage is blocked.',
    full: 'Progress is not being saved: storage is full.',
    newer: 'Progress is not being saved: this save is from a newer Hezhan.',
  },
  advice: {
    unavailable:
      'This browser will not let Hezhan store anything, as in some private windows. You can play on, and saving resumes as soon as it can. Make a backup before you close this tab.',
    full: 'Free some space on this device, and saving resumes by itself. You can play on meanwhile. Make a backup before you close this tab.',
    newer:
      'The save has been left as it is. Update the app to use it, or carry on here with the parts that this version can read; a copy of the newer save is then kept in Settings.',
  },
  backUp: 'Back up',
  choose: 'Options',
  carryOn: 'Carry on with this version',
  backup: {
    file: 'Save a file',
    text: 'Copy as text',
    copied: 'Copied',
    byHand: 'Copy this text',
    nothing: 'Your saved progress cannot be read just now, so there is nothing to back up.',
    partial:
      'Your saved progress cannot be read just now. This backup holds only what you have played on this visit.',
    inApp:
      'Copy your backup, and keep it in a note or a chat with yourself. Another browser starts with no progress: restore it in its Settings.',
  },
  recovered: {
    title: 'Part of your save was damaged',
    lost: 'This could not be read, and starts afresh:',
    whole: 'The save as a whole could not be read. Whatever was sound in it has been recovered.',
    rest: 'Nothing else was touched. A copy of the damaged data is kept in Settings, where you can also restore a backup.',
    understood: 'Carry on',
  },
  /** By the first word of a part's key. */
  parts: {
    coins: 'your coins',
    settings: 'the settings',
    merge: 'a Merge Village game or record',
    battle: 'an Element War fight or record',
    other: 'a minor record',
  },
  update: { ready: 'A new version is ready.', accept: 'Update', later: 'Later' },
  install: {
    inApp: {
      offer: 'Open Hezhan in a real browser to play offline and keep your progress safe.',
      how: 'How',
      title: 'Open in a browser',
    },
    offer: 'Install Hezhan to play offline and keep your progress safe.',
    title: 'Install',
    later: 'Not now',
    installed: 'Hezhan is installed on this device.',
    ios: ['Tap the browser’s Share button.', 'Choose “Add to Home Screen”.'],
    menu: 'Choose “Install” or “Add to Home Screen” in your browser’s menu.',
    carryOver:
      'The installed app cannot see the browser’s progress. Copy a backup here, then restore it in the app’s Settings. If you don’t install, Safari may erase your progress after seven days away.',
  },
};
