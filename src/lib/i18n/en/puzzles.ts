import { counted } from '../numbers';

export default {
  brush: { title: 'Puzzles', solved: 'Solved' },
  books: {
    primer: 'The Primer',
    garden: 'The Garden',
    cats: 'The Cats',
    festival: 'The Festival',
    masters: 'The Masters',
  } as Record<string, string>,
  shelf: 'Books',
  progress: (solved: number, of: number): string => `${solved} of ${of} solved`,
  pays: (coins: number): string => `${coins} coins each, in any order`,
  shut: 'This book is still tied shut.',
  standing: { unsolved: '', solved: 'solved', atPar: 'solved at par' },
  unknown: (id: string): string => `No puzzle is called “${id}”. The link may have been cut short.`,
  unknownBook: (id: string): string => `No book of puzzles is called “${id}”.`,
  locked: (name: string, book: string): string => `“${name}” is in ${book}, which you have not opened yet.`,
  toBooks: 'All the puzzles',
  goal: {
    build: (name: string, count: number): string =>
      count > 1 ? `Have ${count} ${name.toLowerCase().replace(/sh$/, 'she')}s` : `Make a ${name.toLowerCase()}`,
    trap: 'Trap every cat',
    clear: (leave: number): string => `Leave only ${counted(leave, 'piece')}`,
    chain: (links: number): string => `Make a chain of ${links}`,
  },
  par: (steps: number): string => `Par: ${counted(steps, 'step')}`,
  queue: 'Still to come',
  rule: {
    cat: 'A cat steps up if it can, else left, else right, else down.',
    rainbow: 'A rainbow joins the lowest pair that it can. Alone, it is a sprout.',
    clear: 'Stones and the plate do not count as pieces left.',
    chain: 'A chain is one tap that merges again and again.',
    plate: 'The plate holds one piece, and costs no step.',
  },
  tapPlate: 'Tap the plate: this piece must wait.',
  stuck: (why: string): string => `${why}. Undo, or start again.`,
  atStart: 'Nothing to undo: this is how it begins.',
  result: {
    atPar: 'Solved at par!',
    steps: (steps: number): string => `In ${counted(steps, 'step')}.`,
    overPar: (par: number): string => `It can be done in ${par}.`,
    paid: (coins: number): string => `${coins} coins earned.`,
    next: 'Next',
    again: 'Again',
    books: 'Books',
  },
  invitation: (name: string): string => `Can you solve “${name}”?`,
  /** What each puzzle of the first book teaches. */
  lessons: {
    //LESSONS
  } as Partial<Record<string, string>>,
  names: {
    //NAMES
  } as Record<string, string>,
};
