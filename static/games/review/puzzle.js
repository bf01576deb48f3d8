// "Find the better move": a position again as its seat saw it, and then what each choice was worth.

/** @import { Choice, Lesson, ReviewContext } from "./types.js" */

import { h } from "../lib/dom.js";
import { t } from "../text/index.js";
import { button, openDialog } from "../ui/widgets.js";
import { amount, worthText } from "./amounts.js";
import { openMove } from "./moves.js";

const words = t.review.puzzle;

/** @param {ReviewContext} context @param {Lesson} lesson @param {() => void} answered */
export async function openPuzzle(context, lesson, answered) {
  const { review, reviewer, feed } = context;
  /** @type {Choice | null} */
  let picked = null;
  let toTable = false;
  await openDialog(t.review.lessons.find, ({ close, redraw }) => {
    const pick = (/** @type {Choice} */ choice) => {
      picked = choice;
      answered();
      redraw();
    };
    const seeMove = () => {
      toTable = true;
      close();
    };
    const options = lesson.choices.map((choice) =>
      h("li", null, option(context, lesson, choice, picked, pick)),
    );
    return [
      h(
        "div.puzzle",
        null,
        reviewer.position(lesson, feed.room, picked !== null),
        picked ? outcome(context, lesson, picked) : h("p.question", null, words.question),
        picked && h("small", null, words.worths[review.unit]),
        h("ul.options", null, options),
      ),
      picked &&
        h("footer", null, button(words.seeMove, seeMove), button(words.done, close, { class: "primary" })),
    ];
  });
  // Only now, since a closing dialog hands the focus back and scrolls to it.
  if (toTable) openMove(context, lesson.seq);
}

/** As good as the best, for all that the evaluator can tell. @param {Choice} choice @param {Lesson} lesson */
function isSound({ worth }, { best, margin }) {
  return Math.abs(worth - best.worth) <= margin;
}

/**
 * @param {ReviewContext} context @param {Lesson} lesson @param {Choice} choice
 * @param {Choice | null} picked @param {(choice: Choice) => void} pick
 */
function option({ review, reviewer, feed }, lesson, choice, picked, pick) {
  const { name, picture, stakes } = reviewer.choice(choice, lesson, feed.room);
  const tags = [
    choice === lesson.best ? words.tags.best : isSound(choice, lesson) && words.tags.sound,
    choice === lesson.taken && words.tags.taken,
    choice === picked && words.tags.picked,
  ];
  const told = h(
    "span.about",
    null,
    h("b", null, name),
    stakes && h("small", null, stakes),
    picked &&
      h(
        "span.tags",
        null,
        tags.map((tag) => tag && h("span.tag", null, tag)),
      ),
  );
  const attributes = { "data-choice": Object.values(choice.action).join(" ") };
  if (!picked) return button([picture, told], () => pick(choice), { ...attributes, class: "option" });
  const look = [isSound(choice, lesson) && "sound", choice === picked && "picked"];
  const worth = h("b.worth", null, worthText(choice.worth, review.unit));
  return h("div.option", { ...attributes, class: look }, picture, told, worth);
}

/** @param {ReviewContext} context @param {Lesson} lesson @param {Choice} picked */
function outcome({ review, reviewer, feed }, lesson, picked) {
  const sound = isSound(picked, lesson);
  const { name } = reviewer.choice(lesson.best, lesson, feed.room);
  const shortfall = amount(picked.worth - lesson.best.worth, review.unit);
  const right = picked === lesson.best ? words.found : words.asGood(name);
  const wrong = (picked === lesson.taken ? words.asInTheGame : words.missed)(name, shortfall);
  const mounted = (/** @type {HTMLElement} */ element) =>
    // Once the rest of the dialog has been drawn.
    queueMicrotask(() => {
      element.focus({ preventScroll: true });
      element.scrollIntoView({ block: "nearest" });
    });
  return h(
    "div.outcome",
    { class: sound && "sound", tabindex: -1, mounted },
    h("b", null, sound ? right : wrong),
    h("p", null, reviewer.why(sound ? lesson : { ...lesson, taken: picked }, feed.room)),
  );
}
