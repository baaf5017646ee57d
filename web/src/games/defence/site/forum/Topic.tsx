import { Lock, Pin, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { refusalTexts } from "../../../../platform/i18n/refusals";
import { refresh, useApi } from "../../../../platform/net/query";
import type { ForumTopic, SiteInfo, TopicChange } from "../../../../protocol";
import { useRequest } from "../../../../screens/host/account/useRequest";
import { Action } from "../../../../screens/host/controls/Action";
import { Answer } from "../../../../screens/site/Answer";
import { Ask } from "../../../../screens/site/Ask";
import { Pager } from "../../../../screens/site/Pager";
import { Page } from "../../menus/parts/Page";
import { goTo, replaceWith } from "../../menus/places";
import { changeTopic, fetchTopic, removeTopic } from "../api";
import { t } from "../locales";
import { Composer, hindrance } from "./Composer";
import { Marks, titleOf } from "./Forum";
import { Post } from "./Post";

export function Topic({ site, id, page }: { site: SiteInfo; id: string; page: number }) {
  const read = useApi(
    ["topic", id, page],
    () => fetchTopic(id, page - 1),
    (last) => last,
  );
  const { me } = site;
  const admin = me?.standing === "admin";
  return (
    <Page title={t("forum.title")} parent="forum">
      <div class="site-column">
        <Answer to={read}>
          {({ topic, posts, page: shown, pages }) => (
            <>
              <h2 class="site-subject site-written">
                <Marks topic={topic} />
                {titleOf(topic)}
              </h2>
              {admin && <Moderation topic={topic} />}
              {posts.map((post) => (
                <Post key={post.id} post={post} me={me} />
              ))}
              <Pager
                page={shown + 1}
                pages={pages}
                more={shown + 1 < pages}
                onTurn={(to) => goTo("topic", `${id}/${to}`)}
              />
              <div class="site-panel menus-board">
                {topic.locked ? (
                  <p class="muted">{refusalTexts().topic_locked}</p>
                ) : (
                  hindrance(site) || (me && <Composer site={site} me={me} topic={id} />)
                )}
              </div>
            </>
          )}
        </Answer>
      </div>
    </Page>
  );
}

function Moderation({ topic }: { topic: ForumTopic }) {
  const { id, pinned, locked } = topic;
  const [asking, setAsking] = useState(false);
  const request = useRequest();
  const change = (wanted: Partial<TopicChange>) => () =>
    request.run(changeTopic(id, wanted), () => refresh("topic"));
  return (
    <section class="site-buttons" aria-label={t("moderation.label")}>
      <Action
        icon={Pin}
        label={pinned ? t("moderation.unpin") : t("moderation.pin")}
        onClick={change({ pinned: !pinned })}
      />
      <Action
        icon={Lock}
        label={locked ? t("moderation.unlock") : t("moderation.lock")}
        onClick={change({ locked: !locked })}
      />
      <Action icon={Trash2} label={t("moderation.delete")} onClick={() => setAsking(true)} />
      {request.refusal}
      {asking && (
        <Ask
          danger
          title={t("moderation.delete")}
          verb={t("moderation.delete")}
          send={() => removeTopic(id)}
          onDone={() => replaceWith("forum")}
          onClose={() => setAsking(false)}
        >
          <p>{t("moderation.effect")}</p>
        </Ask>
      )}
    </section>
  );
}
