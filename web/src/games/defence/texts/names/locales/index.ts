import sources from "virtual:catalogue";
import { catalogue } from "../../../../../platform/i18n/catalogue";

/** Its keys hold the content's ids, which no type knows. A test finds any that is missing. */
export const t = catalogue<Record<string, string>>(sources);
