import { Handshake, type LucideIcon, Sofa } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { TalkSettingsRow } from "../../talk/host/TalkCards";
import { t } from "../locales";
import { DeskSheet } from "../overlays/DeskSheet";
import { OwnSeatButton } from "../seats/SeatStrip";
import { useDesk } from "../useDesk";
import { SettingToggle } from "./SettingToggle";
import { WordingChoice } from "./WordingChoice";

/** How the room is run, in two lines that each open their switches. */
export function SettingsCard() {
  const { customs } = useDesk().view;
  const tone = [
    customs?.approve_names ? t("settingsCard.approved") : t("settingsCard.unchecked"),
    t(`wordingNames.${customs?.wording ?? "classic"}.name`),
  ];
  const home = [
    customs?.host_plays ? t("settingsCard.plays") : t("settingsCard.moderates"),
    customs?.board_on_phones ? t("settingsCard.phones") : t("settingsCard.tv"),
  ];
  return (
    <section class="desk-card" aria-label={t("settingsCard.title")}>
      <h2>{t("settingsCard.title")}</h2>
      <div class="desk-rows">
        <Topic icon={Handshake} title={t("settingsCard.tone")} state={tone}>
          <SettingToggle setting="approve_names" />
          <WordingChoice />
        </Topic>
        <Topic icon={Sofa} title={t("settingsCard.home")} state={home}>
          <SettingToggle setting="host_plays" />
          <SettingToggle setting="board_on_phones" />
          <OwnSeatButton />
        </Topic>
        <TalkSettingsRow />
      </div>
    </section>
  );
}

interface Props {
  icon: LucideIcon;
  title: string;
  state: (string | undefined)[];
  children: ComponentChildren;
}

function Topic({ icon: Icon, title, state, children }: Props) {
  const desk = useDesk();
  const open = () => desk.open(<DeskSheet title={title}>{children}</DeskSheet>);
  return (
    <button type="button" class="desk-row roomy" onClick={open}>
      <Icon />
      <span class="desk-grow">
        {title} <span class="desk-hint">{state.join(" · ")}</span>
      </span>
    </button>
  );
}
