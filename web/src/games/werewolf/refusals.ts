import { t } from "./locales";

export const refusals = () => t.group("refusals");
