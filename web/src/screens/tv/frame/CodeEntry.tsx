import type { ComponentProps } from "preact";
import { Village } from "../../../platform/art/Village";
import { CodeForm } from "../../../platform/ui/CodeForm";
import { LanguageSwitch } from "../../../platform/ui/LanguageSwitch";
import { t } from "../locales";
import "./CodeEntry.css";

type Props = Omit<ComponentProps<typeof CodeForm>, "action"> & { searching: boolean };

export function CodeEntry({ searching, ...form }: Props) {
  return (
    <main class="stage stage-gate">
      <div class="stage-backdrop">
        <Village sky="dusk" />
      </div>
      <div class="stage-gate-door">
        <h1 lang="tr">Vampir Köylü</h1>
        <p role="status">{searching ? t("codeEntry.searching") : t("codeEntry.invitation")}</p>
        {!searching && <CodeForm action={t("codeEntry.action")} {...form} />}
        <LanguageSwitch />
      </div>
    </main>
  );
}
