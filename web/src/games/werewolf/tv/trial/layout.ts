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
  const rowsIn = (size: number) => Math.floor(box.height / (size * ROW_EMS));
  const wanted = (abreast: number) => counts.map((count) => Math.ceil(count / abreast));
  // At worst each pile has a last row of one.
  const piles = Math.min(counts.length, electorate ?? 0);
  const needed = (abreast: number) =>
    electorate ? piles + Math.floor((electorate - piles) / abreast) : sum(wanted(abreast));
  const laid = (size: number, abreast: number) => ({
    size,
    abreast,
    rows: share(rowsIn(size), wanted(abreast)),
  });

  for (let size = LARGEST_TYPE; size > SMALLEST_TYPE - TYPE_STEP / 2; size -= TYPE_STEP) {
    // The fewest side by side, which leaves long names the most room.
    for (let abreast = 1; abreast <= box.width / laneWidth(size, ems); abreast++) {
      if (needed(abreast) <= rowsIn(size)) return laid(size, abreast);
    }
  }
  return laid(PASSING_TYPE, Math.max(1, Math.floor(box.width / laneWidth(PASSING_TYPE, ems))));
}

/** What holds a usual name in this type, and the widest in the smallest. */
function laneWidth(size: number, { usual, widest, widestInTwo }: Widths): number {
  const around = (ems: number) => Math.min(ems, MOST_EMS) + GAP_EMS;
  return Math.max(size * around(usual), SMALLEST_TYPE * around(linesInRow(size) > 1 ? widestInTwo : widest));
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
