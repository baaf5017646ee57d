/** Sizes in rem. */
export interface Box {
  width: number;
  height: number;
}

/** Of names, in ems. A name wider than the usual is set smaller, alone. */
export interface Widths {
  usual: number;
  widest: number;
  widestInTwo: number;
}

export interface Layout {
  /** Of the type. */
  size: number;
  /** How many names stand side by side. */
  abreast: number;
  /** For each pile, how many rows it shows at once. */
  rows: number[];
}

const SMALLEST_TYPE = 1.45;
/** For a crowd that cannot stand still in any type. */
const PASSING_TYPE = 2.5;
const LARGEST_TYPE = 4.4;
const TYPE_STEP = 0.05;
export const ROW_EMS = 1.25;
const GAP_EMS = 0.8;
/** Any real name is narrower. A wider one is cut, rather than take the room of the rest. */
const MOST_EMS = 13.6;

/** Whether a row of this type can hold a long name on two small lines. */
export const linesInRow = (size: number) => (size * ROW_EMS >= 2.15 * SMALLEST_TYPE ? 2 : 1);

const sum = (numbers: number[]) => numbers.reduce((all, one) => all + one, 0);

/**
 * The largest type in which the piles, one above another, fit the box.
 * An open vote gives its `electorate`, and gets a type that no vote to come will change.
 */
export function layOut(counts: number[], box: Box, ems: Widths, electorate?: number): Layout {
  const inType = (size: number) => {
    const lane = size * (ems.usual + GAP_EMS);
    const widest = linesInRow(size) > 1 ? ems.widestInTwo : ems.widest;
    const widestLane = SMALLEST_TYPE * (Math.min(widest, MOST_EMS) + GAP_EMS);
    const abreast = Math.max(1, Math.floor(box.width / Math.max(lane, widestLane)));
    const wanted = counts.map((count) => Math.ceil(count / abreast));
    const room = Math.floor(box.height / (size * ROW_EMS));
    // At worst each pile has a last row of one.
    const piles = Math.min(counts.length, electorate ?? 0);
    const needed = electorate ? piles + Math.floor((electorate - piles) / abreast) : sum(wanted);
    const whole = lane <= box.width || size < SMALLEST_TYPE + TYPE_STEP;
    return { size, abreast, rows: share(room, wanted), fits: whole && needed <= room };
  };
  for (let size = LARGEST_TYPE; size > SMALLEST_TYPE - TYPE_STEP / 2; size -= TYPE_STEP) {
    const layout = inType(size);
    if (layout.fits) return layout;
  }
  return inType(PASSING_TYPE);
}

/** Short piles get the rows that they want, and long ones equal parts of the rest. */
function share(room: number, wanted: number[]): number[] {
  const rows = wanted.map(() => 0);
  const shortestFirst = wanted.map((want, pile) => ({ want, pile })).sort((a, b) => a.want - b.want);
  shortestFirst.forEach(({ want, pile }, turn) => {
    rows[pile] = Math.min(want, Math.max(1, Math.floor((room - sum(rows)) / (wanted.length - turn))));
  });
  return rows;
}
