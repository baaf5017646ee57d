import type { DeckRole } from "../../../../protocol";
import { roleName } from "../../terms";
import { Portrait } from "./Portrait";

interface Props {
  roles: DeckRole[];
  note(role: DeckRole): string;
  barred(role: DeckRole): boolean;
  onPick(role: DeckRole): void;
}

export function RoleRows({ roles, note, barred, onPick }: Props) {
  return (
    <ul class="desk-rows">
      {roles.map((role) => (
        <li key={role}>
          <button type="button" class="desk-row" disabled={barred(role)} onClick={() => onPick(role)}>
            <Portrait of={role} />
            <span class="desk-grow">{roleName(role)}</span> <span class="desk-tag">{note(role)}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}
