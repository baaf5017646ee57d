import { Fragment } from "preact";
import { byName } from "../../../../platform/i18n/names";
import type { Role } from "../../../../protocol";
import { Peek } from "../../../../screens/host/overlays/Peek";
import { LISTED_ROLES } from "../../roles";
import { roleName } from "../../terms";
import { Portrait } from "../controls/Portrait";
import { t } from "../locales";
import { useWerewolfDesk } from "../useWerewolfDesk";
import "./RolesPeek.css";

/** Beyond this many seats the list drops its pictures and the Villagers' names: a held page cannot scroll. */
const ROOMY = 12;
const VILLAGERS_NAMED = 20;
const ROLES: Role[] = ["vampire", "turned_cursed", ...LISTED_ROLES.slice(2), "villager"];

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

  return (
    <ul class={cast.length > 4 * ROOMY ? "desk-cast crowded" : "desk-cast"}>
      {ROLES.map((role) => {
        const holders = cast.filter((seat) => seat.role === role);
        if (!holders.length) return null;
        const unnamed = role === "villager" && holders.length > VILLAGERS_NAMED;
        return (
          <li key={role} class="desk-line">
            {cast.length <= ROOMY && <Portrait of={role} />}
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
