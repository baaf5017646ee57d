import { useState } from "preact/hooks";
import { words } from "../../lang/language";
import type { View } from "../../protocol";
import type { Seat } from "../seat";
import { NightList } from "./NightList";
import { PASS } from "./useChoice";

/** In Turkish alphabetical order, like the names on a real list. */
const SHEEP = (
  "Akça Badem Benek Boncuk Bulut Ceviz Çakır Duman Fındık Fıstık Gofret Helva İncir Kaymak Kınalı Kıvırcık " +
  "Leblebi Lokum Mantı Maviş Nazlı Pamuk Pekmez Sarıkız Sütlaç Şeker Tarçın Yumak Zeytin"
)
  .split(" ")
  .map((name) => ({ id: name, name }));

const FEWEST = 3;

const whisper = words(
  (sheep: string, counted: number) =>
    `Seçimin yok; belli etme, koyun say. ${counted + 1}.\u00a0koyunu bul: ${sheep}`,
  (sheep: string, counted: number) =>
    `Nothing to choose, so count sheep for cover. Find sheep ${counted + 1}: ${sheep}`,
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
export function Flock({ view, me }: Seat) {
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

  // In a group a tap shows as a real one does: under the name, and as the group's decision.
  const pretence = tapped ? { ...view, choices: { [me.id]: tapped }, decision: tapped } : view;
  return (
    <NightList
      view={pretence}
      whisper={whisper()(wanted.name, counted)}
      options={flock}
      value={tapped}
      pending={false}
      onChoose={tap}
    />
  );
}
