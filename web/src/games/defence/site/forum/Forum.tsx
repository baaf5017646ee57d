import { Lock, PenLine, Pin } from "lucide-preact";
import { useState } from "preact/hooks";
import { Sheet } from "../../../../platform/ui/Sheet";
import type { ForumTopic, SiteInfo, TopicList } from "../../../../protocol";
import { dayAndTime } from "../../../../screens/host/account/dates";
import { Answer } from "../../../../screens/site/Answer";
import { usePages } from "../../../../screens/site/usePages";
import { Page } from "../../menus/parts/Page";
import { addressOf } from "../../menus/places";
import { TOPICS } from "../api";
import { t } from "../locales";
import { Avatar } from "../parts/Avatar";
import { Badge } from "../parts/Badge";
import { Composer, hindrance } from "./Composer";
import "./Forum.css";

export const titleOf = ({ title }: ForumTopic) => title || t("forum.untitled");

export function Marks({ topic }: { topic: ForumTopic }) {
  return (
    <>
      {topic.pinned && <Pin role="img" aria-label={t("forum.pinned")} />}
      {topic.locked && <Lock role="img" aria-label={t("forum.locked")} />}
    </>
  );
}

function Row({ topic }: { topic: ForumTopic }) {
  const { id, author, replies, last_at: last } = topic;
  return (
    <a class="site-topic menus-board menus-pressable" href={addressOf("topic", id)}>
      <Avatar of={author?.avatar} />
      <div>
        <h2 class="site-written">
          <Marks topic={topic} />
          {titleOf(topic)}
        </h2>
        <p class="site-byline muted">
          {author && <b>{author.name}</b>}
          <Badge tier={author?.tier} />
          <span>{t("forum.replies", { replies })}</span>
          <span>{dayAndTime(last)}</span>
        </p>
      </div>
    </a>
  );
}

export function Forum({ site }: { site: SiteInfo }) {
  const { list, pager } = usePages<TopicList>("topics", TOPICS);
  const [writing, setWriting] = useState(false);
  return (
    <Page title={t("forum.title")}>
      <div class="site-column">
        {hindrance(site) || (
          <button type="button" class="menus-plaque menus-pressable" onClick={() => setWriting(true)}>
            <PenLine aria-hidden="true" />
            {t("forum.start")}
          </button>
        )}
        <Answer to={list}>
          {({ topics }) =>
            topics.length ? (
              <ul class="site-column" aria-label={t("forum.topics")}>
                {topics.map((topic) => (
                  <li key={topic.id}>
                    <Row topic={topic} />
                  </li>
                ))}
              </ul>
            ) : (
              <p class="site-panel menus-paper">{t("forum.empty")}</p>
            )
          }
        </Answer>
        {pager}
      </div>
      {writing && site.me && (
        <Sheet title={t("forum.start")} onClose={() => setWriting(false)}>
          <Composer site={site} me={site.me} />
        </Sheet>
      )}
    </Page>
  );
}
