import { Move } from "lucide-preact";
import { useState } from "preact/hooks";
import { bookIcon } from "../../art/icons";
import { towerFigure } from "../../art/towers";
import { MOST_BOOKS } from "../../constants";
import type { Book, TowerView } from "../../protocol";
import { bookName, className, classRole, denialText, describeBook, describeEffects } from "../../texts";
import { useHud } from "../hud";
import { t } from "../locales";
import { Button } from "../parts/Button";
import { Entry, Key, Pips, Price } from "../parts/marks";
import { Portrait } from "../parts/Portrait";
import { Owner } from "../together/Seat";
import { Figures, Meters, PriorityButton } from "./Attack";
import { Lines, Panel } from "./Panel";
import { BuyButton, PathRow } from "./PathRow";

export function TowerPanel({ tower }: { tower: TowerView }) {
  const hud = useHud();
  const { catalogue } = hud;
  const kind = catalogue.classes.find(({ id }) => id === tower.kind);
  if (!kind) return null;
  return (
    <Panel
      title={className(kind.id)}
      picture={<Portrait of={towerFigure(kind.id, tower.tiers)} alive />}
      summary={<Figures attack={tower.attack} />}
      footer={hud.owns(tower) ? <Actions tower={tower} /> : <Owner of={tower} thing="tower" />}
    >
      {kind.paths.map((path, place) => (
        <PathRow key={path.id} tower={tower} path={path} place={place} />
      ))}
      <Meters />
      {tower.silenced && <p class="hud-alarm">{t("tower.silenced")}</p>}
      {tower.blessed && <p>{t("tower.blessed")}</p>}
      <h3>{t("tower.books")}</h3>
      {catalogue.books.map((book) => (
        <BookRow key={book.id} tower={tower} book={book} />
      ))}
      <h3>{t("tower.about")}</h3>
      <p>{classRole(kind.id)}</p>
      <Lines of={describeEffects(kind.effects, catalogue)} />
    </Panel>
  );
}

function BookRow({ tower, book }: { tower: TowerView; book: Book }) {
  const hud = useHud();
  const offer = tower.book_offers[book.id];
  return (
    <div class="hud-offer">
      <Entry icon={bookIcon(book.id)} name={bookName(book.id)}>
        <Pips filled={tower.books[book.id] ?? 0} of={MOST_BOOKS} />
        <br />
        {offer?.denial ? denialText(offer.denial) : describeBook(book)}
      </Entry>
      {hud.owns(tower) && (
        <BuyButton
          label={t("tower.buy", { name: bookName(book.id) })}
          offer={offer}
          onPress={() => hud.order({ type: "buy_book", at: tower.at, book: book.id })}
        />
      )}
    </div>
  );
}

function Actions({ tower }: { tower: TowerView }) {
  const hud = useHud();
  const [asking, setAsking] = useState(false);
  const sell = () => hud.order({ type: "sell", at: tower.at });
  // Keeping takes the place of the button that asked, so no second tap or Enter can sell.
  return (
    <>
      {asking ? (
        <>
          <Button key="sell" class="stacked danger" onPress={sell}>
            {t("tower.reallySell")} <Price of={tower.refund} />
          </Button>
          <p key="question">{t("tower.sellQuestion")}</p>
        </>
      ) : (
        <>
          <PriorityButton priority={tower.priority} />
          <Button class="stacked" onPress={() => hud.moveTower()}>
            <span>
              <Move size="1em" /> {t("tower.move")}
            </span>{" "}
            <Price of={tower.move_cost} />
            <Key of="move" />
          </Button>
        </>
      )}
      <Button class="stacked" onPress={() => setAsking(!asking)}>
        {t(asking ? "tower.keep" : "tower.sell")} {!asking && <Price of={tower.refund} />}
      </Button>
    </>
  );
}
