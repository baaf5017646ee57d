import type { Role } from "../../../../protocol";
import { RolePortrait } from "../../art/RolePortrait";
import "./Portrait.css";

/** A role's card at the size of a list row. */
export function Portrait({ of }: { of: Role }) {
  return (
    <span class="desk-portrait">
      <RolePortrait role={of} />
    </span>
  );
}
