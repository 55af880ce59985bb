/** A new 32-bit seed or id. All chance in the games starts here. */
export const freshSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0];
