/** A long computation that yields often, so that the page can render between steps. */
export type IncrementalTask<Result> = Generator<void, Result>;

const ITEMS_PER_STEP = 200;

export function* forEachIncrementally<Item>(
  items: readonly Item[],
  visit: (item: Item, index: number) => void,
): IncrementalTask<void> {
  for (let index = 0; index < items.length; index++) {
    visit(items[index]!, index);
    if (index % ITEMS_PER_STEP === ITEMS_PER_STEP - 1) yield;
  }
}

export function runToCompletion<Result>(task: IncrementalTask<Result>): Result {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
  }
}
