import { t } from "./locales";

export const GAME_ID = "defence";

export const gameNames = () => ({ title: t("title"), short: t("title") });

export const storyLabels = () => ({ title: t("recap"), download: t("download") });
