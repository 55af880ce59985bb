/** What a building opens in a game. The route says, as the village knows no game. */
export interface Opening {
  /** What it is, in a line and in a word. */
  line: string;
  word: string;
  /** The label of the link to it. */
  go: string;
  href: string;
  /** Runs as the link is followed. */
  onclick?: () => void;
}

/** By the id of the building. One that is not here is built for its own sake. */
export type Openings = Readonly<Partial<Record<string, Opening>>>;
