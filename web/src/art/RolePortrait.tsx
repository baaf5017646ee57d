import type { Role } from "../protocol";

/** A role's portrait, 3 wide by 4 high. It fills the width that it is given. */
export function RolePortrait({ role }: { role: Role }) {
  return <svg viewBox="0 0 300 400" aria-hidden="true" data-role={role} />;
}
