import { t } from "./locales";

export const GAME_ID = "quiz";

export const gameNames = () => ({ title: t("gameNames.title"), short: t("gameNames.short") });

export const storyLabels = () => ({ title: t("storyNames.title"), download: t("storyNames.download") });
