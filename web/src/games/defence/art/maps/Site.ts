import { type Field, interpolate, noise } from "./contour";
import { CELL, cellsBetween, heading, type Layout, MARGIN, type Point, pairs, step } from "./layout";
import { seeded, seedOf } from "./random";
import { themeOf } from "./themes";
import type { Theme } from "./themes/theme";

/** Cells of margin, and one more for what is cut off at its edge. */
const RIM = MARGIN / CELL + 1;

/** Where a leg of a route begins or ends. */
export interface End {
  kind: "entrance" | "exit" | "teleporter";
  cell: Point;
  /** Away from the road. */
  outward: Point;
  onEdge: boolean;
}

/** A layout as its painter needs it: with its theme, and carried on through the margin. */
export class Site {
  readonly theme: Theme;
  readonly columns: number;
  readonly rows: number;
  readonly width: number;
  readonly height: number;
  readonly ends: End[] = [];
  /** The corner cells of every leg. */
  readonly roads: Point[][];
  readonly cells: Point[] = [];
  private readonly kinds: string[];
  private readonly roadCells: Set<string>;

  constructor(private readonly layout: Layout) {
    this.theme = themeOf(layout.id);
    this.columns = layout.rows[0]?.length ?? 0;
    this.rows = layout.rows.length;
    this.width = this.columns * CELL;
    this.height = this.rows * CELL;
    this.roads = layout.routes.flatMap((legs) =>
      legs.map((leg, i) => [
        this.addEnd(leg, i === 0 ? "entrance" : "teleporter"),
        ...leg.slice(1, -1),
        this.addEnd([...leg].reverse(), i === legs.length - 1 ? "exit" : "teleporter"),
      ]),
    );
    this.roadCells = new Set(
      this.roads.flatMap(pairs).flatMap((stretch) => cellsBetween(...stretch).map(String)),
    );
    for (let y = -RIM; y < this.rows + RIM; y++)
      for (let x = -RIM; x < this.columns + RIM; x++) this.cells.push([x, y]);
    this.kinds = this.cells.map(([x, y]) => this.decideKind(x, y));
  }

  /** One of `.#TH~`. */
  kind(x: number, y: number): string {
    return this.kinds[this.indexOf(x, y)] ?? this.theme.beyond;
  }

  isRoad(x: number, y: number): boolean {
    return this.roadCells.has(`${x},${y}`);
  }

  /** How many cells out into the margin: 0 on the map. */
  outside(x: number, y: number): number {
    return Math.max(0, -x, -y, x + 1 - this.columns, y + 1 - this.rows);
  }

  /** A `#` that is drawn as a prop, not as part of a cliff or wall. */
  isLone(x: number, y: number): boolean {
    const joins = this.theme.battlements === undefined ? "#" : "#H";
    const beside = [this.kind(x - 1, y), this.kind(x + 1, y), this.kind(x, y - 1), this.kind(x, y + 1)];
    return this.kind(x, y) === "#" && !beside.some((kind) => joins.includes(kind));
  }

  /** Each purpose has a sequence of its own, so that changing one leaves the others be. */
  random(purpose: string) {
    return seeded(this.layout.id + purpose);
  }

  noise(purpose: string, size: number): Field {
    return noise(seedOf(this.layout.id + purpose), size);
  }

  /** 1 in the middle of the chosen cells, 0 in the middle of the others, and a half at the border. */
  mass(chosen: (x: number, y: number) => boolean): Field {
    const marks = this.cells.map(([x, y]) => +chosen(x, y));
    const at: Field = (x, y) => marks[this.indexOf(x, y)] ?? 0;
    return (x, y) => interpolate(at, x / CELL - 0.5, y / CELL - 0.5);
  }

  private indexOf(x: number, y: number): number {
    return (y + RIM) * (this.columns + 2 * RIM) + x + RIM;
  }

  /** Notes the end at which a leg begins, and gives the cell that its road runs out to. */
  private addEnd([cell = [0, 0], next = cell]: Point[], kind: End["kind"]): Point {
    const outward = heading(next, cell);
    const onEdge = kind !== "teleporter" && this.outside(...step(cell, outward)) > 0;
    if (!this.ends.some((end) => `${end.cell}` === `${cell}`))
      this.ends.push({ kind, cell, outward, onEdge });
    return onEdge ? step(cell, outward, RIM) : cell;
  }

  private decideKind(x: number, y: number): string {
    const clamp = (value: number, count: number) => Math.max(0, Math.min(count - 1, value));
    const nearest = this.layout.rows[clamp(y, this.rows)]?.[clamp(x, this.columns)] ?? ".";
    const kind = nearest === "~" || !this.outside(x, y) ? nearest : this.theme.beyond;
    return kind === "@" || (kind !== "~" && this.isRoad(x, y)) ? "." : kind;
  }
}
