import { Check, Lock } from "lucide-preact";
import { useId } from "preact/hooks";
import type { SiteInfo } from "../../../../protocol";
import { reaches, tierName } from "../../../../screens/site/tiers";
import { nameOf } from "../../menus/team/Portrait";
import { t } from "../locales";
import { Avatar, memberOf } from "../parts/Avatar";
import "./AvatarPicker.css";

export function AvatarPicker(props: { site: SiteInfo; value: string | null; onChange(id: string): void }) {
  const { site, value, onChange } = props;
  const group = useId();
  return (
    <fieldset class="site-avatars">
      <legend>{t("avatar.title")}</legend>
      {site.avatars.map(({ id, needs }) => {
        const name = nameOf(memberOf(id));
        const locked = site.public && needs !== null && !reaches(site.me?.tier ?? "member", needs);
        const label = locked ? t("avatar.locked", { name, tier: tierName(needs) }) : name;
        return (
          <label key={id} title={label}>
            <input
              type="radio"
              name={group}
              aria-label={label}
              checked={id === value}
              disabled={locked}
              onChange={() => onChange(id)}
            />
            <Avatar of={id} />
            {id === value && <Check aria-hidden="true" />}
            {locked && (
              <small class="menus-needs" aria-hidden="true">
                <Lock />
                {tierName(needs)}
              </small>
            )}
          </label>
        );
      })}
    </fieldset>
  );
}
