import { addRefusalTexts } from "../../platform/i18n/refusals";
import { t } from "./locales";

const talkRefusals = () => t.group("refusals");

export type TalkRefusal = keyof ReturnType<typeof talkRefusals>;

addRefusalTexts(talkRefusals);
