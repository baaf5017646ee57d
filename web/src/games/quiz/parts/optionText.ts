import type { Option } from "../../../protocol";

export const optionText = ({ id, text, lettered }: Option) =>
  lettered ? `${id.toUpperCase()}) ${text}` : text;
