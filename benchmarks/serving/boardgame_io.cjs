// boardgame.io, for comparison: moves on a hand of 15 cards, kept in memory and sent as JSON.
// node boardgame_io.cjs serve PORT | play PORT TABLES MOVES
const [role, port, tables, moves] = process.argv.slice(2);

const hand = () => Array.from({ length: 15 }, (_, number) => ({ shape: "circle", number }));
const game = {
  name: "cards",
  setup: () => ({ hands: [hand(), hand()], made: 0 }),
  turn: { maxMoves: 1 },
  playerView: ({ G, playerID }) => ({ hand: G.hands[playerID], made: G.made }),
  moves: {
    lay: {
      client: false,
      move: ({ G, playerID }) => {
        G.hands[playerID].push(G.hands[playerID].shift());
        G.made++;
      },
    },
  },
};

const reached = (client, made) =>
  new Promise((resolve) => {
    if (client.getState()?.G.made === made) return resolve();
    const unsubscribe = client.subscribe((state) => state?.G.made === made && resolve(unsubscribe()));
  });

async function play() {
  const { Client } = require("boardgame.io/client");
  const { SocketIO } = require("boardgame.io/multiplayer");
  const multiplayer = SocketIO({ server: `127.0.0.1:${port}`, socketOpts: { transports: ["websocket"], forceNew: true } });
  const pairs = [];
  for (let table = 0; table < tables; table++) {
    const pair = ["0", "1"].map((playerID) => Client({ game, multiplayer, playerID, matchID: `${process.pid}-${table}`, debug: false }));
    for (const client of pair) await (client.start(), reached(client, 0));
    pairs.push(pair);
  }
  const started = performance.now();
  await Promise.all(
    pairs.map(async (pair) => {
      for (let made = 0; made < moves; made++) {
        pair[made % 2].moves.lay();
        await Promise.all(pair.map((client) => reached(client, made + 1)));
      }
    }),
  );
  console.log((tables * moves) / ((performance.now() - started) / 1000));
  process.exit();
}

if (role === "serve") require("boardgame.io/server").Server({ games: [game], origins: [] }).run({ port: Number(port) });
else play();
