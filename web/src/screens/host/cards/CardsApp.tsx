import { ChevronLeft, Printer } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import { words } from "../../../platform/i18n/language";
import { refusalTexts } from "../../../platform/i18n/refusals";
import { findRoom } from "../../../platform/net/api";
import { Link } from "../../../platform/net/link";
import { inGroups } from "../../../platform/net/reading";
import { useFetched } from "../../../platform/net/useFetched";
import { LanguageSwitch } from "../../../platform/ui/LanguageSwitch";
import type { Named, RoomCard } from "../../../protocol";
import { followAddress } from "../../venue/address";
import { useRehearsalNotice } from "../../venue/RehearsalStrip";
import { Action } from "../controls/Action";
import { Warning } from "../controls/Warning";
import { seats } from "../roster";
import { TableCard } from "./TableCard";
import { WifiFields } from "./WifiFields";
import "./cards.css";

const CARDS_ON_A_SHEET = 4;

const text = words(
  {
    title: "Masa kartları",
    back: "Masaya dön",
    connecting: "Bağlanıyor…",
    count: (cards: number, sheets: number) => `${cards} kart · ${sheets} sayfa A4`,
    how: "Yazdır, kesikli çizgilerden kes, her masaya birini koy. Kartı okutan, doğrudan o masanın grubuna katılır.",
    address: (address: string) =>
      `Kartlar şu adrese götürür: ${address}. Salonda adres değişirse yeniden yazdır.`,
    rehearsal:
      "Bunlar prova odasının kartları; prova bitince çalışmazlar. Konukların kartlarını gerçek odadan yazdır.",
    print: "Yazdır",
    none: "Henüz grup yok",
    why: "Her grup için, okutanı o masaya oturtan bir kart basılır. Önce grupları kur; kartlar burada kendiliğinden belirir.",
    seating: "Kurulum sekmesinde katılım modunu “Grup” yap.",
    make: "Kişiler sekmesinde “Listeden grup kur”a dokun ve masaların adlarını yaz.",
  },
  {
    title: "Table cards",
    back: "Back to the desk",
    connecting: "Connecting…",
    count: (cards, sheets) =>
      `${cards} ${cards === 1 ? "card" : "cards"} · ${sheets} A4 ${sheets === 1 ? "sheet" : "sheets"}`,
    how: "Print, cut along the dashes, and put one on each table. Whoever scans a card goes straight into that table's group.",
    address: (address) =>
      `The cards lead to ${address}. If the address changes at the venue, print them again.`,
    rehearsal:
      "These are a rehearsal's cards, and stop working when it ends. Print the guests' cards from the real room.",
    print: "Print",
    none: "There are no groups yet",
    why: "Each group gets a card that seats whoever scans it at that table. Make the groups first, and the cards appear here by themselves.",
    seating: "In the Set-up tab, let people take part “In groups”.",
    make: "In the People tab, tap “Make groups from a list” and type the tables' names.",
  },
);

/** It shows only what the stage does, so the computer beside the printer need not sign in. */
export function CardsApp({ code }: { code: string }) {
  const t = text();
  const found = useFetched(code, findRoom);
  const room = useMemo(() => found?.value && followAddress(found.value), [found]);
  const link = useMemo(() => room && new Link(room.id, "stage"), [room]);
  const view = link?.view.value;
  const refusal = found?.refusal ?? link?.refusal.value;
  const groups = view && inGroups(view) ? seats(view) : [];

  return (
    <div class="cards">
      <header class="desk-line">
        <a class="button quiet" href={`/host/${code}`} aria-label={t.back}>
          <ChevronLeft />
        </a>
        <h1 class="desk-grow">{t.title}</h1>
        <LanguageSwitch />
      </header>
      <main>
        {refusal || !room || !view ? (
          <p role="status">{refusal ? refusalTexts()[refusal] : t.connecting}</p>
        ) : groups.length ? (
          <Sheets room={room} groups={groups} />
        ) : (
          <section class="desk-card">
            <h2>{t.none}</h2>
            <p>{t.why}</p>
            <ol class="cards-steps">
              {!inGroups(view) && <li>{t.seating}</li>}
              <li>{t.make}</li>
            </ol>
            <a class="button primary" href={`/host/${code}`}>
              {t.back}
            </a>
          </section>
        )}
      </main>
    </div>
  );
}

function Sheets({ room, groups }: { room: RoomCard; groups: Named[] }) {
  const t = text();
  const [wifi, setWifi] = useState({ name: "", password: "" });
  const rehearsal = Boolean(useRehearsalNotice());
  const firsts = [...groups.keys()].filter((place) => place % CARDS_ON_A_SHEET === 0);
  return (
    <>
      <div class="cards-tools">
        <section class="desk-card">
          <h2>{t.count(groups.length, firsts.length)}</h2>
          {rehearsal && <Warning grave>{t.rehearsal}</Warning>}
          <p>{t.how}</p>
          <p class="desk-hint">{t.address(room.address)}</p>
          <Action kind="primary" icon={Printer} label={t.print} onClick={() => print()} />
        </section>
        <WifiFields wifi={wifi} onChange={setWifi} />
      </div>
      {firsts.map((first) => (
        <div key={first} class="cards-sheet">
          {groups.slice(first, first + CARDS_ON_A_SHEET).map((group, place) => (
            <TableCard
              key={group.id}
              room={room}
              group={group}
              place={place}
              rehearsal={rehearsal}
              wifi={wifi.name ? wifi : null}
            />
          ))}
        </div>
      ))}
    </>
  );
}
