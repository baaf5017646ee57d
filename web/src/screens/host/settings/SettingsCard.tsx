import { Handshake, type LucideIcon, Sofa } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { words } from "../../../platform/i18n/language";
import { DeskSheet } from "../overlays/DeskSheet";
import { OwnSeatButton } from "../seats/SeatStrip";
import { useDesk } from "../useDesk";
import { SettingToggle } from "./SettingToggle";
import { WordingChoice, wordingNames } from "./WordingChoice";

const text = words(
  {
    title: "Bu akşam",
    tone: "İsimler ve üslup",
    approved: "İsimler onaydan geçiyor",
    unchecked: "İsimler hemen görünüyor",
    home: "Evde oyun",
    plays: "Sen de oynuyorsun",
    moderates: "Yalnızca yönetiyorsun",
    phones: "Perde telefonlarda",
    tv: "Perde televizyonda",
  },
  {
    title: "This evening",
    tone: "Names and tone",
    approved: "Names need approval",
    unchecked: "Names show at once",
    home: "Living room",
    plays: "You play too",
    moderates: "You only moderate",
    phones: "Stage on the phones",
    tv: "Stage on a TV",
  },
);

/** How the room is run, in two lines that each open their switches. */
export function SettingsCard() {
  const t = text();
  const { customs } = useDesk().view;
  const tone = [
    customs?.approve_names ? t.approved : t.unchecked,
    wordingNames()[customs?.wording ?? "classic"][0],
  ];
  const home = [customs?.host_plays ? t.plays : t.moderates, customs?.board_on_phones ? t.phones : t.tv];
  return (
    <section class="desk-card" aria-label={t.title}>
      <h2>{t.title}</h2>
      <div class="desk-rows">
        <Topic icon={Handshake} title={t.tone} state={tone}>
          <SettingToggle setting="approve_names" />
          <WordingChoice />
        </Topic>
        <Topic icon={Sofa} title={t.home} state={home}>
          <SettingToggle setting="host_plays" />
          <SettingToggle setting="board_on_phones" />
          <OwnSeatButton />
        </Topic>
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
