import { Fragment } from "preact";
import { byName } from "../../../../platform/i18n/names";
import type { Role } from "../../../../protocol";
import { Peek } from "../../../../screens/host/overlays/Peek";
import { ROLES } from "../../constants";
import { roleName } from "../../terms";
import { Portrait } from "../controls/Portrait";
import { t } from "../locales";
import { useWerewolfDesk } from "../useWerewolfDesk";
import "./RolesPeek.css";

/** Beyond this many seats the list drops its pictures and the Villagers' names: a held page cannot scroll. */
const ROOMY = 12;
const VILLAGERS_NAMED = 20;
const MOST_PICTURED = 10;
const MOST_ROOMY_ROWS = 16;

const SIDES = ["vampire", "servant", "loner", "village"];
const place = (role: Role) => (role === "villager" ? SIDES.length : SIDES.indexOf(ROLES[role].side));
const BY_SIDE = (Object.keys(ROLES) as Role[]).sort((a, b) => place(a) - place(b));

export function RolesPeek() {
  return (
    <Peek label={t("rolesPeek.see")}>
      <Cast />
    </Peek>
  );
}

function Cast() {
  const { roles = {}, houses, seats } = useWerewolfDesk().view;
  const cast = Object.entries(roles)
    .map(([id, role]) => ({
      id,
      role,
      name: (houses?.[id] ?? seats?.[id])?.name ?? "",
      dead: houses?.[id]?.alive === false,
    }))
    .sort(byName);
  const held = BY_SIDE.filter((role) => cast.some((seat) => seat.role === role));

  return (
    <ul
      class={cast.length > 4 * ROOMY || held.length > MOST_ROOMY_ROWS ? "desk-cast crowded" : "desk-cast"}
      data-columns={held.length > 1.5 * MOST_ROOMY_ROWS}
    >
      {held.map((role) => {
        const holders = cast.filter((seat) => seat.role === role);
        const unnamed = role === "villager" && holders.length > VILLAGERS_NAMED;
        return (
          <li key={role} class="desk-line">
            {cast.length <= ROOMY && held.length <= MOST_PICTURED && <Portrait of={role} />}
            <p>
              <strong>{roleName(role)}:</strong>{" "}
              {unnamed
                ? `${t("rolesPeek.rest")} (${holders.length})`
                : holders.map((seat, place) => (
                    <Fragment key={seat.id}>
                      {place > 0 && ", "}
                      {seat.dead ? <s title={t("rolesPeek.dead")}>{seat.name}</s> : seat.name}
                    </Fragment>
                  ))}
            </p>
          </li>
        );
      })}
    </ul>
  );
}
