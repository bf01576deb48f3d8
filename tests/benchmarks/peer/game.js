// A dice duel for boardgame.io, about as long as Korchma's and with pushes of about the same size.

const FACES = ["sword", "sword", "sword", "magic", "arrow", "card"];
const LIFE = 20;

const duelist = (hero) => ({ hero, life: LIFE, startingLife: LIFE, hand: ["honey", "air_bell"] });

function roll({ G, ctx, events, random }) {
  G.dice = random.D6(4).map((value) => ({ value, face: FACES[value - 1] }));
  const swords = G.dice.filter((die) => die.face === "sword").length;
  const target = G.duelists[1 - Number(ctx.currentPlayer)];
  if (swords >= 3) target.life -= 1;
  G.events = G.dice.map((die, index) => ({ type: "die", seat: ctx.currentPlayer, index, ...die }));
  if (swords < 2) events.endTurn();
}

module.exports = {
  name: "dice",
  // Korchma has no undo, so the peer is spared its cost.
  disableUndo: true,
  setup: () => ({ duelists: [duelist("oira"), duelist("levorgo")], dice: [], events: [] }),
  moves: { roll: { move: roll, client: false } },
  playerView: ({ G, playerID }) => ({
    ...G,
    duelists: G.duelists.map((each, seat) => (String(seat) === playerID ? each : { ...each, hand: null })),
  }),
  endIf: ({ G, ctx }) => G.duelists.some((each) => each.life <= 0) && { winner: ctx.currentPlayer },
};
