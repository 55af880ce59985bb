import { address } from '$lib/platform/address';

export const bookAddress = (id: string): string => address(`/merge/puzzles/?book=${id}`);

export const puzzleAddress = (id: string): string => address(`/merge/puzzles/?puzzle=${id}`);
