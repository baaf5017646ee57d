import { call } from "../../../platform/net/api";
import type { AccountChange, AccountRow, ResetLink, TokenGrant, UserRow, Wallet } from "../../../protocol";

export const setAdmin = (id: string, admin: boolean) =>
  call<UserRow>("PUT", `site/admin/users/${id}/admin`, { admin });
export const changeAccount = (id: string, change: Partial<AccountChange>) =>
  call<AccountRow>("PATCH", `accounts/${id}`, change);
export const grantTokens = (id: string, grant: TokenGrant) =>
  call<Wallet>("POST", `site/admin/users/${id}/tokens`, grant);
export const issueResetLink = (id: string) => call<ResetLink>("POST", `accounts/${id}/reset-link`);
export const withdrawResetLink = (id: string) => call<null>("DELETE", `accounts/${id}/reset-link`);
