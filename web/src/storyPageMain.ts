// The script of a story's page in a room's export. The gateway's `story_page.py` writes the data.
import { language } from "./platform/i18n/language";
import { wording } from "./platform/i18n/wording";
import { storyPage } from "./screens/story/storyPage";

const data = JSON.parse(document.getElementById("data")?.textContent ?? "");
language.value = data.language;
wording.value = data.wording;

const page = new DOMParser().parseFromString(storyPage(data.kind, data.story as never), "text/html");
document.documentElement.replaceWith(page.documentElement);
