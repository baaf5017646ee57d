import { MonitorSmartphone, Settings } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Drawing } from "../../../../platform/art/paper";
import { LanguageSwitch } from "../../../../platform/ui/LanguageSwitch";
import { markIcon, medalIcon } from "../../art/icons";
import { Picture } from "../../art/Picture";
import { SettingsSheet } from "../../battle/settings/SettingsSheet";
import { gameTitle } from "../../Label";
import { t as siteText } from "../../site/locales";
import { AccountButton } from "../../site/parts/AccountButton";
import { CROWN, TALK } from "../../site/parts/icons";
import { PODIUM } from "../../site/scores/icons";
import { t as scoresText } from "../../site/scores/locales";
import { ArenaDoor } from "../arena/ArenaDoor";
import { chosenTeam } from "../choices";
import { t } from "../locales";
import { Lantern } from "../parts/Lantern";
import { Resume } from "../parts/Resume";
import { addressOf, type Place } from "../places";
import { campaignOf, type MenuProps } from "../profile";
import { DeviceSheet } from "./DeviceSheet";
import { Diorama } from "./Diorama";
import "./Home.css";

const longestWord = (text: string) => Math.max(...text.split(" ").map(({ length }) => length));

function Door(props: { to: Place["name"]; icon: Drawing; name: string; news?: number }) {
  return (
    <a class="menus-door menus-board menus-pressable" href={addressOf(props.to)}>
      <Picture of={props.icon} />
      {props.name}
      {Boolean(props.news) && (
        <b>
          <span aria-hidden="true">{props.news}</span>
          <span class="visually-hidden">{t("knowledge.points", { points: props.news ?? 0 })}</span>
        </b>
      )}
    </a>
  );
}

export function Home({ catalogue, profile }: MenuProps) {
  const [sheet, setSheet] = useState<"settings" | "device" | null>(null);
  const close = () => setSheet(null);
  const { run, open_maps: open, points } = profile;
  const shown = run?.map ?? open[open.length - 1];
  const map = campaignOf(catalogue).find(({ id }) => id === shown);

  return (
    <main class="menus-home">
      <div class="menus-view">
        {map && (
          <Diorama
            key={map.id}
            catalogue={catalogue}
            map={map}
            team={run ?? chosenTeam(catalogue, profile.locked)}
          />
        )}
      </div>
      <AccountButton />
      <div class="menus-front">
        <header class="menus-title">
          <Lantern />
          <div>
            <a href="/">Vampir Köylü</a>
            <h1 style={{ "--letters": longestWord(gameTitle()) }}>{gameTitle()}</h1>
          </div>
          <Lantern />
        </header>
        <nav>
          {run && <Resume run={run} />}
          <a
            class={`menus-play menus-pressable ${run ? "menus-board" : "menus-plaque"}`}
            href={addressOf("campaign")}
          >
            <Picture of={markIcon("physical")} />
            {t("home.play")}
          </a>
          <ArenaDoor />
          <Door to="knowledge" icon={markIcon("hero_point")} name={t("knowledge.title")} news={points} />
          <Door to="achievements" icon={medalIcon("gold")} name={t("achievements.title")} />
          <Door to="codex" icon={markIcon("boss")} name={t("codex.title")} />
          <Door to="scores" icon={PODIUM} name={scoresText("boards.title")} />
          {profile.tier && <Door to="forum" icon={TALK} name={siteText("forum.title")} />}
          {profile.tier && <Door to="membership" icon={CROWN} name={siteText("membership.title")} />}
        </nav>
        <div class="menus-tools">
          <button type="button" class="button quiet" onClick={() => setSheet("settings")}>
            <Settings aria-hidden="true" />
            {t("home.settings")}
          </button>
          <LanguageSwitch />
          {!profile.account && (
            <button type="button" class="button quiet" onClick={() => setSheet("device")}>
              <MonitorSmartphone aria-hidden="true" />
              {t("device.title")}
            </button>
          )}
        </div>
      </div>
      {sheet === "settings" && <SettingsSheet onClose={close} />}
      {sheet === "device" && <DeviceSheet onClose={close} />}
    </main>
  );
}
