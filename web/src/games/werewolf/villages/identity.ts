import { t } from "./locales";

export const GAME_ID = "villages";

export const gameNames = () => ({ title: t("title"), short: t("title") });

export const storyLabels = () => ({ title: t("story"), download: t("download") });

export const refusals = () => t.group("refusals");
