/**
 * Keeps a page live under a browser's translation, which swaps text nodes for `<font>` elements and so leaves
 * Preact updating nodes that are no longer in the page. Each such node is put back, emptied, beside its
 * translation. When Preact next changes that element, it gets its own text again, to be translated afresh.
 */

import { options } from "preact";

/** For each translated element, its emptied text nodes and what they said. */
const originals = new WeakMap<Node, Map<Text, string>>();

const isTranslation = (node: Node) => node.nodeName === "FONT";
const added = (records: MutationRecord[]) => records.flatMap((record) => [...record.addedNodes]);
const removed = (records: MutationRecord[]) => records.flatMap((record) => [...record.removedNodes]);

function childrenBefore(parent: Node, records: MutationRecord[]): Node[] {
  let children: Node[] = [...parent.childNodes];
  for (const record of [...records].reverse()) {
    const fresh = new Set(record.addedNodes);
    children = children.filter((child) => !fresh.has(child));
    const place = record.previousSibling ? children.indexOf(record.previousSibling) + 1 : 0;
    children.splice(place, 0, ...record.removedNodes);
  }
  return children;
}

function putTextBack(parent: Node, records: MutationRecord[]): void {
  const texts = originals.get(parent) ?? new Map<Text, string>();
  originals.set(parent, texts);
  let next: Node | null = null;
  for (const child of childrenBefore(parent, records).reverse()) {
    if (child instanceof Text && child.parentNode !== parent) {
      if (!texts.has(child)) texts.set(child, child.data);
      child.data = "";
      parent.insertBefore(child, next);
    }
    if (child.parentNode === parent) next = child;
  }
}

function dropTranslation(parent: Node, texts: Map<Text, string>, records: MutationRecord[]): void {
  originals.delete(parent);
  // "Show original" may bring copies of the text.
  const copies = removed(records).some(isTranslation) ? added(records) : [];
  for (const child of [...parent.childNodes]) {
    const copy = child instanceof Text && copies.includes(child) && !texts.has(child);
    if (copy || isTranslation(child)) child.remove();
  }
  for (const [text, data] of texts) {
    if (!records.some((record) => record.target === text)) text.data = data;
  }
}

function byParent(records: MutationRecord[]): Map<Node, MutationRecord[]> {
  const groups = new Map<Node, MutationRecord[]>();
  for (const record of records) {
    const parent = record.type === "childList" ? record.target : record.target.parentNode;
    if (!parent || isTranslation(parent)) continue;
    if (!groups.has(parent)) groups.set(parent, []);
    groups.get(parent)?.push(record);
  }
  return groups;
}

export function surviveTranslation(): void {
  const observer = new MutationObserver((all) => {
    for (const [parent, records] of byParent(all)) {
      const texts = originals.get(parent);
      if (added(records).some(isTranslation)) putTextBack(parent, records);
      else if (texts) dropTranslation(parent, texts, records);
    }
    observer.takeRecords(); // Our own changes.
  });
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
}

/** Marks as not to be translated what users wrote, which is drawn in `<bdi>`, and clocks. */
export function exemptNamesAndClocks(): void {
  const next = options.vnode;
  options.vnode = (vnode) => {
    const props = vnode.props as { role?: string; translate?: boolean };
    if (vnode.type === "bdi" || props.role === "timer") props.translate = false;
    next?.(vnode);
  };
}
