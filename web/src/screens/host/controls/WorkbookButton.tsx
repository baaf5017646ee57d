import { FileSpreadsheet } from "lucide-preact";
import { language } from "../../../platform/i18n/language";
import { fetchFile } from "../../../platform/net/api";
import { saveFile } from "../../../platform/ui/saveFile";
import { useRequest } from "../account/useRequest";
import { Action } from "./Action";

/** Fetched before it is saved, so that a refusal is shown and never mistaken for the file. */
export function WorkbookButton(props: { path: string; name: string; label: string; primary?: boolean }) {
  const { path, name, label, primary } = props;
  const request = useRequest();
  const query = `lang=${language.value.slice(0, 2)}&utc_offset=${-new Date().getTimezoneOffset()}`;
  const download = () => request.run(fetchFile(`${path}?${query}`), (file) => saveFile(file, `${name}.xlsx`));
  return (
    <>
      <Action
        kind={primary ? "primary" : undefined}
        icon={FileSpreadsheet}
        label={label}
        onClick={download}
      />
      {request.refusal}
    </>
  );
}
