/** From 0 up to 1, and always the same for the same three whole numbers. */
export function hash(x: number, y: number, seed: number): number {
  let bits = Math.imul(x, 374761393) + Math.imul(y, 668265263) + Math.imul(seed, 1442695041);
  bits = Math.imul(bits ^ (bits >>> 13), 1274126177);
  bits = Math.imul(bits ^ (bits >>> 15), 2246822519);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

export const seedOf = (text: string) =>
  [...text].reduce((seed, letter) => (Math.imul(seed, 31) + letter.charCodeAt(0)) | 0, 7);

export type Random = (low?: number, high?: number) => number;

export function seeded(text: string): Random {
  const seed = seedOf(text);
  let count = 0;
  return (low = 0, high = 1) => low + (high - low) * hash(count++, 0, seed);
}

export const pick = <T>(random: Random, from: readonly T[] = []) => from[Math.floor(random() * from.length)];
