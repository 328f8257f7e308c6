import { walk } from 'estree-walker';

/** The `desc` of each `msg(…, { desc })`, or all its options if there is no other. */
function hintsIn(program) {
  const hints = [];
  walk(program, {
    enter({ callee, arguments: [, options] = [] }) {
      const desc =
        callee?.name === 'msg' && options?.properties.find(({ key }) => key.name === 'desc');
      if (desc) hints.push(options.properties.length === 1 ? options : desc);
    },
  });
  return hints;
}

/** A Rollup plugin that keeps what only translators and translations need out of the main chunk. */
export function slimMessages() {
  return {
    name: 'slim-messages',
    transform(code, id) {
      // Lets the library's loading and hashing go to the lazy chunk that uses them.
      if (/@lit[\\/]localize/.test(id)) return { moduleSideEffects: false };
      if (!code.includes('desc:')) return undefined;
      return hintsIn(this.parse(code))
        .sort((one, other) => other.start - one.start)
        .reduce(
          (text, { start, end }) => text.slice(0, start) + text.slice(end).replace(/^\s*,/, ''),
          code,
        );
    },
  };
}
