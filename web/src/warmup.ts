import { Session } from "./session";
import { allExamples, fromExample } from "./sources";

const rowsOnScreen = 30;
/** A browser optimises only code that has run for a while, which takes the first example this many times. */
const repeats = 12;

let warmed: Promise<void> | undefined;
let wanted = true;

/**
 * Starts the engine and runs the examples through it, unseen. The first real plan then
 * finds the rules parsed and the hot code compiled.
 */
export function warmUp(): Promise<void> {
  return (warmed ??= run().catch((error: unknown) => {
    warmed = undefined;
    throw error;
  }));
}

/** A real plan must not wait for the rest of the warm-up. */
export function skipWarmUp(): void {
  wanted = false;
}

async function run(): Promise<void> {
  const [examples] = await Promise.all([allExamples().catch(() => ({})), rehearse(new Session([]))]);
  const ids = Object.keys(examples);
  for (const id of [...ids, ...Array<string[]>(repeats).fill(ids.slice(0, 1)).flat()]) {
    if (wanted) await rehearse(new Session(await fromExample(id))).catch(() => undefined);
  }
}

async function rehearse(session: Session): Promise<void> {
  const opened = await session.open();
  if (opened && wanted) await session.call("rows", opened.screen.items.split("\n", rowsOnScreen));
  session.abandon();
}
