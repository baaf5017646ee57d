import { defineGame } from "../../screens/manifest";
import { t } from "./locales";

const screens = () => import("./screens");

export const coin = defineGame({
  id: "coin",
  names: () => ({ title: t("title"), short: t("title") }),
  player: screens,
  tv: screens,
  host: screens,
});
