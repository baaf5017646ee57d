import { useState } from "preact/hooks";
import { AD_SIZES, LARGEST_AD_BYTES, LONGEST_TITLE } from "../../../platform/constants";
import type { Result } from "../../../platform/net/api";
import { refresh, useApi } from "../../../platform/net/query";
import type { Ad, AdList, AdSlot } from "../../../protocol";
import { useRequest } from "../../host/account/useRequest";
import { Action } from "../../host/controls/Action";
import { Answer } from "../../site/Answer";
import { TextField } from "../../site/TextField";
import { t } from "../locales";
import { AddressField } from "./AddressField";
import { fetchAds, removeAd, setAd } from "./api";

export function Ads() {
  const list = useApi(["ads", "all"], fetchAds);
  return (
    <Answer to={list}>
      {({ ads }) => (
        <>
          <p class="desk-hint">{t("ads.how")}</p>
          <div class="admin-cards">
            {(Object.keys(AD_SIZES) as AdSlot[]).map((slot) => (
              <Slot key={slot} slot={slot} ad={ads.find((one) => one.slot === slot)} />
            ))}
          </div>
        </>
      )}
    </Answer>
  );
}

/** Undefined if the file cannot be read. */
const inBase64 = (file: File) =>
  new Promise<string | undefined>((done) => {
    const reader = new FileReader();
    reader.onloadend = () => done(String(reader.result).split(",")[1]);
    reader.readAsDataURL(file);
  });

function Slot({ slot, ad }: { slot: AdSlot; ad?: Ad }) {
  const [file, setFile] = useState<File | undefined>(undefined);
  const [text, setText] = useState(ad?.text ?? "");
  const [link, setLink] = useState(ad?.link ?? "");
  const [saved, setSaved] = useState(false);
  const request = useRequest({ malformed: t("badAddress") });
  const [width, height] = AD_SIZES[slot];

  async function send(): Promise<Result<AdList>> {
    const picture = file ? file.size <= LARGEST_AD_BYTES && (await inBase64(file)) : null;
    if (picture !== null && !picture) return { refusal: "bad_picture" };
    return setAd(slot, { picture, text, link: link.trim() });
  }

  function submit(event: Event) {
    event.preventDefault();
    setSaved(false);
    request.run(send(), () => {
      setSaved(true);
      refresh("ads");
    });
  }

  return (
    <form
      class="desk-card"
      aria-label={t(`ads.slots.${slot}`)}
      onSubmit={submit}
      onInput={() => setSaved(false)}
    >
      <h2>{t(`ads.slots.${slot}`)}</h2>
      {ad && <img class="admin-picture" src={ad.picture} alt={ad.text} />}
      <label class="desk-labelled">
        {t("ads.picture")}
        <input
          class="admin-file"
          type="file"
          accept="image/png,image/jpeg,image/webp,image/gif"
          required={!ad}
          onChange={(event) => setFile(event.currentTarget.files?.[0])}
        />
      </label>
      <p class="desk-hint">{t("ads.format", { width, height, kilobytes: LARGEST_AD_BYTES / 1024 })}</p>
      <TextField
        label={t("ads.text")}
        required
        pattern=".*\S.*"
        maxLength={LONGEST_TITLE}
        value={text}
        onChange={setText}
      />
      <AddressField label={t("ads.link")} required value={link} onChange={setLink} />
      {request.refusal}
      <div class="desk-tools">
        <button type="submit" class="button" disabled={request.busy}>
          {t("ads.save")}
        </button>
        {ad && (
          <Action label={t("ads.remove")} onClick={() => request.run(removeAd(slot), () => refresh("ads"))} />
        )}
      </div>
      <p role="status">{saved && ad && t("ads.saved")}</p>
    </form>
  );
}
