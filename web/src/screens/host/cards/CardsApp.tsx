import { ChevronLeft, Printer } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import { refusalTexts } from "../../../platform/i18n/refusals";
import { findRoom } from "../../../platform/net/api";
import { Link } from "../../../platform/net/link";
import { useApi } from "../../../platform/net/query";
import { inGroups } from "../../../platform/net/reading";
import { LanguageSwitch } from "../../../platform/ui/LanguageSwitch";
import type { Named, RoomCard } from "../../../protocol";
import { Branded } from "../../branding/Branded";
import { followAddress } from "../../venue/address";
import { useRehearsalNotice } from "../../venue/RehearsalStrip";
import { Action } from "../controls/Action";
import { Warning } from "../controls/Warning";
import { t } from "../locales";
import { seats } from "../roster";
import { TableCard } from "./TableCard";
import { WifiFields } from "./WifiFields";
import "./CardsApp.css";

const CARDS_ON_A_SHEET = 4;

/** It shows only what the stage does, so the computer beside the printer need not sign in. */
export function CardsApp({ code }: { code: string }) {
  const found = useApi(["room", code], findRoom).data;
  const room = useMemo(() => found?.value && followAddress(found.value), [found]);
  const link = useMemo(() => room && new Link(room.id, "stage"), [room]);
  const view = link?.view.value;
  const refusal = found?.refusal ?? link?.refusal.value;
  const groups = view && inGroups(view) ? seats(view) : [];

  return (
    <div class="cards">
      <header class="desk-line">
        <a class="button quiet" href={`/host/${code}`} aria-label={t("cardsApp.back")}>
          <ChevronLeft />
        </a>
        <h1 class="desk-grow">{t("cardsApp.title")}</h1>
        <LanguageSwitch />
      </header>
      <main>
        {refusal || !room || !link || !view ? (
          <p role="status">{refusal ? refusalTexts()[refusal] : t("cardsApp.connecting")}</p>
        ) : groups.length ? (
          <Branded link={link} room={room.id}>
            <Sheets room={room} groups={groups} />
          </Branded>
        ) : (
          <section class="desk-card">
            <h2>{t("cardsApp.none")}</h2>
            <p>{t("cardsApp.why")}</p>
            <ol class="cards-steps">
              {!inGroups(view) && <li>{t("cardsApp.seating")}</li>}
              <li>{t("cardsApp.make")}</li>
            </ol>
            <a class="button primary" href={`/host/${code}`}>
              {t("cardsApp.back")}
            </a>
          </section>
        )}
      </main>
    </div>
  );
}

function Sheets({ room, groups }: { room: RoomCard; groups: Named[] }) {
  const [wifi, setWifi] = useState({ name: "", password: "" });
  const rehearsal = Boolean(useRehearsalNotice());
  const firsts = [...groups.keys()].filter((place) => place % CARDS_ON_A_SHEET === 0);
  return (
    <>
      <div class="cards-tools">
        <section class="desk-card">
          <h2>{t("cardsApp.count", { cards: groups.length, sheets: firsts.length })}</h2>
          {rehearsal && <Warning grave>{t("cardsApp.rehearsal")}</Warning>}
          <p>{t("cardsApp.how")}</p>
          <p class="desk-hint">{t("cardsApp.address", { address: room.address })}</p>
          <Action kind="primary" icon={Printer} label={t("cardsApp.print")} onClick={() => print()} />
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
