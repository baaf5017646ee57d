// The script of a story's page in a room's export. The gateway's `story_page.py` writes the data.
import { language } from "../../lang/language";
import { wording } from "../../lang/wording";
import { keepsake } from "./keepsake";

const data = JSON.parse(document.getElementById("data")?.textContent ?? "");
language.value = data.language;
wording.value = data.wording;

const page = new DOMParser().parseFromString(keepsake(data.kind, data.story as never), "text/html");
document.documentElement.replaceWith(page.documentElement);
