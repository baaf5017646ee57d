/** A bank of thousands would not fit a browser's storage as JSON, so a draft's long lists are deflated. */

import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";

const CHUNK = 200;

/** By a chunk's first item. A keystroke so deflates only the chunk that it changed. */
const chunks = new WeakMap<object, { items: object[]; text: string }>();

export function packed(draft: object): object {
  return mapValues(draft, (value) => {
    if (!Array.isArray(value) || value.length <= CHUNK || typeof value[0] !== "object") return value;
    const count = Math.ceil(value.length / CHUNK);
    return {
      deflated: Array.from({ length: count }, (_, at) => deflated(value.slice(at * CHUNK, (at + 1) * CHUNK))),
    };
  });
}

export function unpacked<D>(stored: object): D {
  return mapValues(stored, (value) => {
    const texts = (value as { deflated?: string[] } | null)?.deflated;
    return texts?.flatMap((text) => JSON.parse(strFromU8(inflateSync(strToU8(atob(text), true))))) ?? value;
  }) as D;
}

function deflated(items: object[]): string {
  const first = items[0] ?? items;
  const known = chunks.get(first);
  if (known?.items.length === items.length && items.every((item, at) => item === known.items[at]))
    return known.text;
  const text = btoa(strFromU8(deflateSync(strToU8(JSON.stringify(items)), { level: 1 }), true));
  chunks.set(first, { items, text });
  return text;
}

const mapValues = (from: object, change: (value: unknown) => unknown) =>
  Object.fromEntries(Object.entries(from).map(([name, value]) => [name, change(value)]));
