import { call } from "../../../platform/net/api";
import type { AccountChange, AccountRow, ResetLink, UserRow } from "../../../protocol";

export const setAdmin = (id: string, admin: boolean) =>
  call<UserRow>("PUT", `site/admin/users/${id}/admin`, { admin });
export const changeAccount = (id: string, change: Partial<AccountChange>) =>
  call<AccountRow>("PATCH", `accounts/${id}`, change);
export const issueResetLink = (id: string) => call<ResetLink>("POST", `accounts/${id}/reset-link`);
export const withdrawResetLink = (id: string) => call<null>("DELETE", `accounts/${id}/reset-link`);
