import { MAX_PASTED_CHARACTERS } from '../../core/share-code';
import { grouped } from '../numbers';

export default {
  share: 'Share',
  copied: 'Link copied',
  copyByHand: 'Copy this link',
  copy: 'Copy',
  done: 'Copied',
  openInBrowser:
    'This app’s own browser cannot install Hezhan or save files. Tap ··· in the top corner, and choose “Open in Browser”.',
  picture: {
    button: 'Share a picture',
    title: 'A keepsake',
    drawing: 'The ink is drying…',
    failed: 'The picture could not be drawn. Try again in a moment.',
    save: 'Save the picture',
    longPress: 'Press and hold the picture to save it, or send it to a friend.',
  },
  openLink: 'Open a shared link',
  pasteHere: 'Paste the link, or the whole message',
  open: 'Open',
  refusal: {
    missing: 'There is no game code in that. A code starts with “hz”.',
    cut: 'This link is cut short. Ask for the whole of it.',
    altered: 'This link was changed on its way. Ask for it again.',
    newer: 'This link comes from a newer Hezhan. Update the app, then open it again.',
    tooLong: `That is over the limit of ${grouped(MAX_PASTED_CHARACTERS)} characters, or of 5,000 moves in Merge Village.`,
    otherGame: 'This link belongs to the other game. Open it there.',
    invalid: 'This link holds a game that breaks the rules.',
  },
  replay: {
    position: 'Replay position',
    previous: 'Step back',
    next: 'Step on',
    play: 'Play',
    pause: 'Pause',
  },
};
