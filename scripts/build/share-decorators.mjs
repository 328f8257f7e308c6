import { transformSync } from 'esbuild';

const SHARED = '\0decorate';
const HELPERS = /^(?:var __(?:defProp|getOwnPropDesc) = .*\n)*var __decorateClass = [^]+?\n};\n/m;

/** The helpers in their fullest form, which a class gets if both it and a member are decorated. */
function sharedModule() {
  const tsconfigRaw = { compilerOptions: { experimentalDecorators: true } };
  const { code } = transformSync('@a class A { @a b() {} }', { loader: 'ts', tsconfigRaw });
  return `${HELPERS.exec(code)[0]}export { __decorateClass };`;
}

/** A Rollup plugin that keeps one copy of the helpers that esbuild writes into each component. */
export function shareDecorators() {
  return {
    name: 'share-decorators',
    resolveId: (id) => (id === SHARED ? id : undefined),
    load: (id) => (id === SHARED ? sharedModule() : undefined),
    transform: (code, id) =>
      id.endsWith('.ts')
        ? code.replace(HELPERS, `import { __decorateClass } from ${JSON.stringify(SHARED)};\n`)
        : undefined,
  };
}
