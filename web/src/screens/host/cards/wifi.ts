export interface Wifi {
  name: string;
  /** Empty for an open network. */
  password: string;
}

const escaped = (text: string) => text.replace(/[\\;,":]/g, "\\$&");

/** What a phone's camera takes for a network to join. `WPA` stands for WPA2 and WPA3 too. */
export const wifiCode = ({ name, password }: Wifi) =>
  password ? `WIFI:T:WPA;S:${escaped(name)};P:${escaped(password)};;` : `WIFI:T:nopass;S:${escaped(name)};;`;
