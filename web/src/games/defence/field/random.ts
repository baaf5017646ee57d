export const between = (least: number, most: number): number => least + Math.random() * (most - least);

/** A number from 0 up to 1 that is always the same for a seed. */
export const scatter = (seed: number): number => Math.abs(Math.sin(seed * 127.1) * 43758.5) % 1;
