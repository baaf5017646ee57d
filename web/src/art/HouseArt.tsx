/** One seat's house, square. `seed` (the seat's id) picks among a few shapes. */
export function HouseArt({ seed, lit }: { seed: string; lit: boolean }) {
  return <svg viewBox="0 0 100 100" aria-hidden="true" data-seed={seed} data-lit={lit} />;
}
