import { addRefusalTexts } from "../i18n/refusals";
import { t } from "./locales";

const mediaRefusals = () => t.group("refusals");

export type MediaRefusal = keyof ReturnType<typeof mediaRefusals>;

addRefusalTexts(mediaRefusals);
