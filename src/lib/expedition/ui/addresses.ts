/** The addresses of the Expedition's screens. */
import { address } from '$lib/platform/address';
import type { Mode } from '../controller/parts';

export const startAddress = (): string => address('/expedition/');
export const playAddress = (mode: Mode = 'own'): string =>
  address(`/expedition/play/${mode === 'own' ? '' : `?mode=${mode}`}`);
export const schoolsAddress = (school?: string): string =>
  address(`/expedition/schools/${school ? `?school=${school}` : ''}`);
export const bookAddress = (): string => address('/expedition/book/');
export const guideAddress = (): string => address('/expedition/guide/');
export const sharedAddress = (code: string): string => address(`/expedition/shared/#${code}`);
