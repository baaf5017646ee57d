import { call } from "../../../platform/net/api";
import type { AccountChange, AccountRow, ResetLink } from "../../../protocol";

export const listAccounts = () => call<AccountRow[]>("GET", "accounts");
export const changeAccount = (id: string, change: Partial<AccountChange>) =>
  call<AccountRow>("PATCH", `accounts/${id}`, change);
export const issueResetLink = (id: string) => call<ResetLink>("POST", `accounts/${id}/reset-link`);
export const withdrawResetLink = (id: string) => call<null>("DELETE", `accounts/${id}/reset-link`);
