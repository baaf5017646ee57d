const collator = new Intl.Collator("tr", { numeric: true });

export const byName = (a: { name: string }, b: { name: string }) => collator.compare(a.name, b.name);

function folded(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().replace(/ı/g, "i");
}

/** Those whose name holds what was typed, whatever its case and diacritics. */
export function search<T extends { name: string }>(all: readonly T[], typed: string): T[] {
  const wanted = folded(typed.trim());
  return all.filter((one) => folded(one.name).includes(wanted));
}
