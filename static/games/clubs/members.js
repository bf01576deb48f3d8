// A club's members, and what they and its organisers can change.

/** @import { Live } from "./live.js" */
/** @import { Club, Member } from "./types.js" */

import { boot } from "../lib/boot.js";
import { h, meaning } from "../lib/dom.js";
import { words } from "../text/clubs-en.js";
import { t } from "../text/index.js";
import {
  attempt,
  button,
  confirmed,
  field,
  named,
  nameInText,
  nameOf,
  openDialog,
  shelf,
  toggle,
} from "../ui/widgets.js";
import { offerDeeds, titleInput } from "./parts.js";

const FIRST_SHOWN = 12;
let showingAll = false;

/** Those who are here come first. @param {Live<Club>} live */
export function memberList(live) {
  const members = live.shown.members.toSorted((a, b) => +b.here - +a.here);
  const shown = showingAll ? members : members.slice(0, FIRST_SHOWN);
  const showAll = () => {
    showingAll = true;
    live.changed();
  };
  return shelf(
    "members",
    words.members.title,
    h(
      "ul.card.seats.roster",
      null,
      shown.map((member) => memberRow(live, member)),
    ),
    shown.length < members.length &&
      h("p.row.more", null, button(words.members.all(members.length), showAll)),
  );
}

/** @param {Live<Club>} live @param {Member} member */
function memberRow(live, member) {
  const status = member.here ? words.members.here : words.members.away;
  const own = member.id === boot.me?.id;
  const label = words.members.manage(nameOf(member));
  return h(
    "li",
    { key: member.id },
    h("span.presence", { class: member.here && "here", ...meaning(status) }),
    h(
      "div",
      null,
      h("a", { href: `/players/${member.id}` }, named(member)),
      member.organiser && h("small", null, words.members.organiser),
    ),
    own && h("span.tag", null, t.room.you),
    live.can("change_roles") &&
      !own &&
      button("⋯", () => manage(live, member), {
        class: "plain square",
        "aria-label": label,
        title: label,
      }),
  );
}

/** @param {Live<Club>} live @param {Member} member */
function manage(live, member) {
  const path = `/members/${member.id}`;
  const share = () => live.change("PATCH", path, { organiser: !member.organiser });
  const name = nameInText(member);
  const pass = async () => {
    const { passRole, passQuestion, passConsequence } = words.members;
    if (!(await confirmed(passQuestion(name), passConsequence, passRole))) return;
    await live.change("PATCH", path, { organiser: true });
    await stepDown(live);
  };
  const remove = async () => {
    const { question, consequence, yes } = words.members.remove;
    if (await confirmed(question(name), consequence, yes)) await live.change("DELETE", path);
  };
  /** @type {Parameters<typeof offerDeeds>[2]} */
  const deeds = [[member.organiser ? words.members.takeRole : words.members.shareRole, share]];
  if (!member.organiser) deeds.push([words.members.passRole, pass]);
  offerDeeds(nameOf(member), null, [...deeds, [words.members.remove.yes, remove]]);
}

/** @param {Live<Club>} live */
function stepDown(live) {
  return live.change("PATCH", `/members/${boot.me?.id}`, { organiser: false });
}

/** @param {Live<Club>} live */
export function settings(live) {
  const club = live.shown;
  if (!live.can("leave")) return null;
  const own = `/members/${boot.me?.id}`;
  const setNotify = (/** @type {boolean} */ notify) => live.change("PATCH", own, { notify });
  /** @param {keyof typeof words.asking} deed @param {() => unknown} work @param {boolean} [offered] */
  const asking = (deed, work, offered = live.can(deed)) => {
    const [label, question, consequence] = words.asking[deed];
    const ask = async () => (await confirmed(question, consequence, label)) && work();
    return offered && button(label, ask, { key: deed });
  };
  const leave = () => live.deleteAndGo(own, "/");
  const shared = club.members.filter((member) => member.organiser).length > 1;
  return shelf(
    "settings",
    words.settings.title,
    h(
      "div.card.deeds",
      null,
      toggle(words.settings.notify, club.notify, setNotify),
      club.notify && h("small", null, h("a", { href: "/account#notices" }, words.settings.notifyWhere)),
      live.can("rename") && button(words.settings.rename, () => void rename(live), { key: "rename" }),
      asking("replace_invite", () => live.change("POST", "/invite")),
      asking("start_season", () => live.change("POST", "/seasons")),
      asking("step_down", () => stepDown(live), shared && live.can("change_roles")),
      asking("leave", leave, club.members.length > 1),
      asking("delete", () => live.deleteAndGo("", "/")),
    ),
  );
}

/** @param {Live<Club>} live */
function rename(live) {
  return openDialog(words.settings.rename, ({ close }) => {
    const onsubmit = attempt(async ({ target }) => {
      await live.change("PATCH", "", { name: target.elements.title.value });
      close();
    });
    return h(
      "form",
      { onsubmit },
      field(words.founding.name, titleInput({ value: live.shown.name, autofocus: true })),
      h("footer", null, h("button.button.primary", null, t.save)),
    );
  });
}
