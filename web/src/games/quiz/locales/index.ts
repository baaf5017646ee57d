import sources from "virtual:catalogue";
import { catalogue } from "../../../platform/i18n/catalogue";
import type en from "./en.json";

export const t = catalogue<typeof en>(sources, { atDoor: false });
