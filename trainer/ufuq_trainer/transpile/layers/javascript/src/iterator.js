// A lazy run of events. It is no generator, which an older Metro would need a runtime for.

import { checkWhole } from "./given.js";

export function iteratorOf(run) {
  const cursor = run._start();
  return {
    next() {
      const value = run._step(cursor);
      return value === null ? { done: true, value: undefined } : { done: false, value };
    },
    take(count) {
      checkWhole("count", count);
      const items = [];
      for (let item; items.length < count && (item = run._step(cursor));) items.push(item);
      return items;
    },
    [Symbol.iterator]() {
      return this;
    },
  };
}
