/** Importing this keeps the sound at the volumes of the settings. */

import { settings } from "../../settings";
import { setVolumes } from "../../sound";

settings.subscribe(({ effects, music }) => setVolumes({ effects, music }));
