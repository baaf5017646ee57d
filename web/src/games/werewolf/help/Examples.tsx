import { t } from "./locales";

const CASES = {
  visits: [
    "hostAttacked",
    "hostProtected",
    "hostCursed",
    "hostVampire",
    "truce",
    "emptyHouse",
    "doctorBlocked",
    "seerBlocked",
    "twoEscorts",
  ],
  watch: ["ownDoor", "sameTwice", "cursedProtected", "cursedSeen", "seerKilled"],
  ties: ["packSplit", "voteTied", "jesterKilled", "hunterFirst", "twoHunters"],
} as const;

export function Examples() {
  return (
    <>
      <p class="muted">{t("examples.cast")}</p>
      {(Object.keys(CASES) as (keyof typeof CASES)[]).map((set) => (
        <section key={set}>
          <h3>{t(`examples.titles.${set}`)}</h3>
          <dl class="help-cases">
            {CASES[set].map((id) => (
              <div key={id}>
                <dt>{t(`examples.cases.${id}.given`)}</dt>
                <dd>{t(`examples.cases.${id}.outcome`)}</dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
    </>
  );
}
