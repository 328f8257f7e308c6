import { setTimeout as delay } from 'node:timers/promises';

/** Waits for a condition and gives its value. Fails with the condition's source if it never holds. */
export async function until<T>(condition: () => T | Promise<T>, timeoutMs = 60_000) {
  const deadline = performance.now() + timeoutMs;
  while (performance.now() < deadline) {
    const value = await condition();
    if (value) return value;
    await delay(10);
  }
  throw new Error(`Waited ${timeoutMs} ms in vain for ${String(condition)}`);
}
