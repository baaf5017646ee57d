import type { Drawing } from "../../../../platform/art/paper";
import { bookIcon, markIcon, mutatorIcon, powerIcon } from "../../art/icons";
import { Picture } from "../../art/Picture";
import type { Catalogue } from "../../protocol";
import * as texts from "../../texts";
import { t } from "../locales";
import { Entry } from "../parts/Entry";
import { Page } from "../parts/Page";
import { addressOf } from "../places";
import { Bestiary } from "./Bestiary";
import "./Codex.css";

/** With the mark of each. */
const CHAPTERS = { enemies: "boss", powers: "magic", mutators: "legendary", rules: "physical" };
type Chapter = keyof typeof CHAPTERS;

function Entries(props: { title: string; of: [icon: Drawing, name: string, text: string][] }) {
  return (
    <>
      <h2 class="menus-heading">{props.title}</h2>
      <ul class="menus-cards">
        {props.of.map(([icon, name, text]) => (
          <li key={name} class="menus-leaf menus-paper">
            <Entry icon={icon} name={name}>
              <p>{text}</p>
            </Entry>
          </li>
        ))}
      </ul>
    </>
  );
}

function Contents({ chapter, catalogue }: { chapter: Chapter; catalogue: Catalogue }) {
  const { powers, books, mutators } = catalogue;
  switch (chapter) {
    case "enemies":
      return <Bestiary catalogue={catalogue} />;
    case "powers":
      return (
        <>
          <Entries
            title={t("codex.chests")}
            of={powers.map((one) => [
              powerIcon(one.id),
              texts.powerName(one.id),
              texts.describePower(one, catalogue),
            ])}
          />
          <Entries
            title={t("codex.books")}
            of={books.map((one) => [bookIcon(one.id), texts.bookName(one.id), texts.describeBook(one)])}
          />
        </>
      );
    case "mutators":
      return (
        <Entries
          title={t("codex.elites")}
          of={mutators.map((one) => [
            mutatorIcon(one.id),
            texts.mutatorName(one.id),
            texts.describeMutator(one),
          ])}
        />
      );
    case "rules":
      return (
        <div class="menus-rules menus-paper">
          {texts.rulesOfCombat().map(({ title, text }) => (
            <section key={title}>
              <h2>{title}</h2>
              <p>{text}</p>
            </section>
          ))}
        </div>
      );
  }
}

export function Codex({ catalogue, chapter }: { catalogue: Catalogue; chapter: string }) {
  const names = Object.keys(CHAPTERS) as Chapter[];
  const open = names.find((name) => name === chapter) ?? "enemies";
  return (
    <Page title={t("codex.title")} map={catalogue.maps[2]}>
      <nav class="menus-chapters">
        {names.map((name) => (
          <a
            key={name}
            class={`menus-pressable ${name === open ? "menus-paper" : "menus-board"}`}
            href={addressOf("codex", name)}
            aria-current={name === open ? "page" : undefined}
          >
            <Picture of={markIcon(CHAPTERS[name])} />
            {t(`codex.chapters.${name}`)}
          </a>
        ))}
      </nav>
      <Contents chapter={open} catalogue={catalogue} />
    </Page>
  );
}
