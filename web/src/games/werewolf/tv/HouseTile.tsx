import { useMemo } from "preact/hooks";
import type { House } from "../../../protocol";
import { type Home, HomeTile } from "../../../screens/tv/roster/HomeTile";
import { RolePortrait } from "../art/RolePortrait";
import { roleName } from "../terms";

export type MarkedHouse = House &
  Home & {
    /** Takes the sign from a public role. */
    caption?: string;
  };

/** A house, with its role if that is public. */
export function HouseTile({ role, caption, ...home }: MarkedHouse) {
  const picture = useMemo(() => role && <RolePortrait role={role} />, [role]);
  return <HomeTile {...home} card={role ? { title: caption ?? roleName(role), picture } : undefined} />;
}
