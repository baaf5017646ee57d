import { PicturePicker } from "../../../platform/media/PicturePicker";
import { SoundPicker } from "../../../platform/media/SoundPicker";
import { Toggle } from "../../../screens/host/controls/Toggle";
import { kindOf } from "../kinds";
import { Description } from "../kinds/editor/Description";
import type { FieldsProps } from "../kinds/kind";
import { t } from "./locales";
import "./CardMedia.css";

/** The picture and the sound that any kind of question may have. */
export function CardMedia({ card, edit }: Omit<FieldsProps, "lack">) {
  const { picture, sound, gradual } = card;
  return (
    <div class="sets-media">
      <div>
        <PicturePicker
          label={t("cardMedia.picture")}
          value={picture}
          onChange={(picture) => edit({ picture })}
        />
        {picture && (
          <Description
            label={t("cardMedia.described")}
            picture={picture}
            onChange={(picture) => edit({ picture })}
          />
        )}
        {picture && !kindOf(card).asksNothing && (
          <Toggle
            label={t("cardMedia.gradual")}
            hint={t("cardMedia.sharpening")}
            on={!!gradual}
            onChange={(gradual) => edit({ gradual })}
          />
        )}
      </div>
      <div>
        <SoundPicker label={t("cardMedia.sound")} value={sound} onChange={(sound) => edit({ sound })} />
      </div>
    </div>
  );
}
