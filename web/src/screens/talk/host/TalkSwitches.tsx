import type { RoomSettings } from "../../../protocol";
import { Toggle } from "../../host/controls/Toggle";
import { t } from "../locales";
import { KINDS } from "../reading";

export type TalkSettings = Pick<RoomSettings, "channels" | "hands" | "reactions">;

/** For a room, and for a show that will set one up. */
export function TalkSwitches({
  settings,
  onChange,
}: {
  settings: TalkSettings;
  onChange(next: TalkSettings): void;
}) {
  const { channels, hands, reactions } = settings;
  const change = (part: Partial<TalkSettings>) => onChange({ channels, hands, reactions, ...part });
  return (
    <>
      {(["hands", "reactions"] as const).map((signal) => (
        <Toggle
          key={signal}
          label={t(`switches.${signal}.label`)}
          hint={t(`switches.${signal}.hint`)}
          on={settings[signal]}
          onChange={(on) => change({ [signal]: on })}
        />
      ))}
      {KINDS.map((kind) => (
        <Toggle
          key={kind}
          label={t(`switches.${kind}.label`)}
          hint={t(`switches.${kind}.hint`)}
          on={channels.includes(kind)}
          onChange={(on) => {
            const next = KINDS.filter((one) => (one === kind ? on : channels.includes(one)));
            change({ channels: next });
          }}
        />
      ))}
    </>
  );
}
