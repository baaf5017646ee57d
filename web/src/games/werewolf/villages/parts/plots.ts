export interface Plot {
  x: number;
  y: number;
  size: number;
}

/** A hamlet is this wide, about x = 0. Its front street is on y = 0. */
export const WIDTH = 600;
const HOUSE = 96;
const RISE = 0.62;

/** Where each of a hamlet's houses stands, the back street first: up to `abreast` in a street, each a house shorter. */
export function plotsFor(houses: number, abreast: number): Plot[] {
  let streets = 1;
  const front = () => Math.ceil(houses / streets + (streets - 1) / 2);
  while (front() > abreast && streets < 4) streets++;
  const step = (WIDTH - 70) / Math.max(front(), 3.6);
  const plots: Plot[] = [];
  for (let street = 0; plots.length < houses; street++) {
    const count = Math.min(front() - street, houses - plots.length);
    for (let place = count - 1; place >= 0; place--) {
      // Each stands in a gap of the street before it.
      const across = place + Math.floor((front() - street - count) / 2) - (front() - street - 1) / 2;
      plots.unshift({ x: across * step, y: -street * step * RISE, size: (step * 0.97) / HOUSE });
    }
  }
  return plots;
}

/** From the front street to the highest roof. */
export const heightOf = ([highest]: Plot[]) => (highest ? HOUSE * highest.size - highest.y : HOUSE);
