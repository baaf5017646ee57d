import { Castle } from "lucide-preact";
import { t } from "./locales";

export const gameTitle = () => t("title");

export function Label() {
  return (
    <>
      <Castle size="1.25em" aria-hidden="true" />
      {gameTitle()}
    </>
  );
}
