import type { Painter } from "../stage/Painter";
import type { Stamp } from "../stage/Stamp";
import { GLYPH_WIDTH, glyph } from "../stamps/marks";

const LIFE = 0.85;
const MAJOR = 1.4;
const [MOST, MOST_MINOR] = [16, 9];

export function write(painter: Painter, glyphs: Stamp[], x: number, y: number, alpha = 1, size = 1): void {
  const step = GLYPH_WIDTH * size;
  let at = x - ((glyphs.length - 1) * step) / 2;
  for (const one of glyphs) {
    painter.put(one, at, y, alpha, size);
    at += step;
  }
}

export const glyphsOf = (text: string, colour: string): Stamp[] => [...text].map(glyph(colour));

/** Damage, gold and lives, which float up from where they happen. */
export class Numbers {
  private all: { glyphs: Stamp[]; x: number; y: number; size: number; age: number }[] = [];

  get busy(): boolean {
    return this.all.length > 0;
  }

  /** A small one gives way to the others, and never covers one. */
  add(text: string, x: number, y: number, colour: string, size = 1): void {
    const { all } = this;
    const covers = all.some((one) => one.age < 0.4 && Math.abs(one.x - x) < 24 && Math.abs(one.y - y) < 14);
    if (size < MAJOR && (covers || all.length >= MOST_MINOR)) return;
    if (all.length >= MOST) all.shift();
    all.push({ glyphs: glyphsOf(text, colour), x, y: covers ? y - 13 : y, size, age: 0 });
  }

  advance(seconds: number): void {
    for (const one of this.all) one.age += seconds;
    while ((this.all[0]?.age ?? 0) > LIFE) this.all.shift();
  }

  draw(painter: Painter): void {
    for (const { glyphs, x, y, size, age } of this.all) {
      const rest = 1 - age / LIFE;
      write(
        painter,
        glyphs,
        x,
        y - 20 * (1 - rest * rest),
        rest * 3,
        size * (1 + Math.max(0, 0.5 - age * 5)),
      );
    }
  }
}
