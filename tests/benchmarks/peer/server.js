// node server.js PORT [FOLDER]: boardgame.io with its FlatFile store in FOLDER, or else in memory.
// node-persist is held at 3.1.0: in 3.1.3 a write can wait a second in a queue, which would flatter Korchma.

const { FlatFile, Server } = require("boardgame.io/server");
const game = require("./game.js");

const [port, dir] = process.argv.slice(2);
const server = Server({ games: [game], origins: [], db: dir ? new FlatFile({ dir }) : undefined });

// It has no setting for the host, but hands `port` to Node's `listen`, which takes an address.
server.run({ port: { host: "127.0.0.1", port: Number(port) } });
