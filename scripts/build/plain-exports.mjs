function replace(code, { start, end }, text) {
  return code.slice(0, start) + text + code.slice(end);
}

/**
 * A Rollup plugin that has the minified main script export each value under the name that it has
 * within. Its 300 pairs of `a as b` are random, so they would cost a kilobyte even compressed.
 */
export function plainExports() {
  return {
    name: 'plain-exports',
    generateBundle(_, bundle) {
      const chunks = Object.values(bundle).filter(({ type }) => type === 'chunk');
      const main = chunks.find(({ isEntry }) => isEntry);
      const list = this.parse(main.code).body.at(-1);
      const names = new Map(
        list.specifiers.map(({ exported, local }) => [exported.name, local.name]),
      );
      main.code = replace(
        main.code,
        list,
        `export{${[...new Set(names.values())].sort().join()}};`,
      );

      for (const chunk of chunks) {
        const [link, ...others] = this.parse(chunk.code).body.filter(
          ({ source }) => source?.value === `./${main.fileName}`,
        );
        const isPlain =
          others.length === 0 && (link?.type ?? 'ImportDeclaration') === 'ImportDeclaration';
        if (!isPlain || chunk.dynamicImports.includes(main.fileName))
          this.error(`${chunk.fileName} must take from the main script by one plain import.`);
        if (!link) continue;
        const pairs = link.specifiers.map(
          ({ imported, local }) => `${names.get(imported.name)} as ${local.name}`,
        );
        chunk.code = replace(chunk.code, link, `import{${pairs.join()}}from"./${main.fileName}";`);
      }
    },
  };
}
