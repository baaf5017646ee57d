import { useState } from "preact/hooks";
import { words } from "../../lang/language";
import type { View } from "../../protocol";
import { Chooser } from "./Chooser";
import { PASS } from "./useChoice";

/** In Turkish alphabetical order, like the names on a real list. */
const SHEEP = (
  "Akça Badem Benek Boncuk Bulut Ceviz Çakır Duman Fındık Fıstık Gofret Helva İncir Kaymak Kınalı Kıvırcık " +
  "Leblebi Lokum Mantı Maviş Nazlı Pamuk Pekmez Sarıkız Sütlaç Şeker Tarçın Yumak Zeytin"
)
  .split(" ")
  .map((name) => ({ id: name, name }));

const FEWEST = 3;

const hint = words(
  (sheep: string, counted: number) =>
    `Uyumak için koyun say. Listede ${counted + 1}. koyunu bul ve dokun: ${sheep}`,
  (sheep: string, counted: number) =>
    `Count sheep to fall asleep. Find and tap sheep number ${counted + 1}: ${sheep}`,
);

const anyOf = <T,>(some: T[]) => some[Math.floor(Math.random() * some.length)] as T;

/** About as many sheep as a real list has names. */
function flockFor(view: View) {
  const seats = Object.values(view.deck ?? {}).reduce((sum, count) => sum + count, 0);
  const named = Object.values(view.news ?? {}).flatMap((news) => news.seats);
  const dead = new Set(named.filter((house) => !house.alive).map((house) => house.id));
  const flock = [...SHEEP];
  while (flock.length > Math.max(FEWEST, seats - dead.size - 1)) flock.splice(flock.indexOf(anyOf(flock)), 1);
  return flock;
}

/** The night of a seat with nothing to choose: a list to scroll and tap like any other. It sends nothing. */
export function Flock({ view, title }: { view: View; title: string }) {
  const [flock] = useState(() => flockFor(view));
  const [wanted, setWanted] = useState(() => anyOf(flock));
  const [counted, setCounted] = useState(0);
  const [tapped, setTapped] = useState<string>();

  function tap(sheep: string) {
    setTapped(sheep);
    if (sheep !== wanted.id && sheep !== PASS) return;
    if (sheep !== PASS) setCounted(counted + 1);
    setWanted(anyOf(flock.filter((other) => other !== wanted)));
  }

  return (
    <Chooser
      view={view}
      title={title}
      hint={hint()(wanted.name, counted)}
      options={flock}
      value={tapped}
      pending={false}
      onChoose={tap}
    />
  );
}
