// The page at /clubs.

import { api } from "../lib/api.js";
import { page } from "../lib/boot.js";
import { find, h, render } from "../lib/dom.js";
import { visit } from "../lib/waits.js";
import { words } from "../text/clubs-en.js";
import { t } from "../text/index.js";
import { nicknameField, requirePlayer } from "../ui/nickname.js";
import { attempt, field } from "../ui/widgets.js";
import { clubCards, tellOfJoining } from "./entrance.js";
import { titleInput } from "./parts.js";

const onsubmit = attempt(async ({ target }) => {
  const me = await requirePlayer();
  const name = target.elements.title.value.trim() || words.founding.usualName(me.name);
  const club = await api("POST", "/clubs", { name });
  tellOfJoining();
  await visit(`/clubs/${club.id}?invite=${club.invite}`);
});

render(
  find("#clubs"),
  h(
    "section.card.founding",
    null,
    h("h2", null, t.clubs.found),
    h("p", null, words.founding.about),
    h(
      "form",
      { onsubmit },
      field(words.founding.name, titleInput({ placeholder: words.founding.example })),
      nicknameField(),
      h("button.button.primary.wide", null, words.founding.submit),
    ),
  ),
  page.clubs.length > 0 && [h("h2.flourish", null, t.clubs.mine), clubCards(page.clubs)],
);
