/** With `{}` for each run of values, which is how far the page's messages and a file's can be compared. */
function outline(parts) {
  const text = parts.map((part) => (typeof part === 'string' ? part : '{}')).join('');
  return text.replace(/\{\}(\s*\{\})*\s*/g, '{} ').trim();
}

function valuesOf(parts) {
  return parts.filter(Number.isInteger).sort().join();
}

function faultOf({ contents }, unit) {
  if (!unit || outline(unit.source) !== outline(contents)) return 'is not extracted';
  if (unit.target.join('').trim() === '') return 'is not translated';
  if (valuesOf(unit.target) !== valuesOf(unit.source)) return 'has lost or gained a placeholder';
  return null;
}

/** Compares the `messages` that lit-localize finds in the page with the `units` of `readXliff`. */
export function faultsOfTranslation(messages, units) {
  const unused = new Map(units.map((unit) => [unit.id, unit]));
  const faults = messages.flatMap((message) => {
    const fault = faultOf(message, unused.get(message.name));
    unused.delete(message.name);
    return fault ? `${message.name} ${fault}: ${outline(message.contents)}` : [];
  });
  const stale = [...unused.values()].map(({ id, source }) => `${id} is stale: ${outline(source)}`);
  return [...faults, ...stale];
}
