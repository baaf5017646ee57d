import { call } from "../../../platform/net/api";
import type * as site from "../../../protocol";

export const signUp = (account: site.SignUp) => call<site.Membership>("POST", "site/accounts", account);
export const setAvatar = (avatar: string | null) => call<site.Membership>("PUT", "site/avatar", { avatar });
export const deleteAccount = (password: string) => call<null>("POST", "site/account/deletion", { password });

export const fetchApplications = () => call<site.MyApplications>("GET", "site/applications");
export const requestTier = (request: site.NewTierRequest) =>
  call<site.TierRequest>("POST", "site/tier-request", request);
export const reportOrder = (order: site.NewSupporterOrder) =>
  call<site.SupporterOrder>("POST", "site/order", order);

export const TOPICS = "site/forum/topics";
/** `page` counts from 0. */
export const fetchTopic = (id: string, page: number) =>
  call<site.TopicPage>("GET", `${TOPICS}/${id}?page=${page}`);
export const startTopic = (topic: site.NewTopic) => call<site.Posted>("POST", TOPICS, topic);
export const reply = (topic: string, post: site.NewPost) =>
  call<site.Posted>("POST", `${TOPICS}/${topic}/posts`, post);
export const changeTopic = (id: string, change: Partial<site.TopicChange>) =>
  call<unknown>("PATCH", `${TOPICS}/${id}`, change);
export const removeTopic = (id: string) => call<null>("DELETE", `${TOPICS}/${id}`);
export const reportPost = (id: string, reason: string) =>
  call<null>("POST", `site/forum/posts/${id}/reports`, { reason });
