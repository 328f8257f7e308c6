import { walk } from 'estree-walker';

const PART = '?part=';

function namesDeclaredBy({ id, declarations }) {
  return (declarations ?? [{ id }]).map((each) => each.id.name);
}

function namesUsedBy(statement) {
  const names = new Set();
  walk(statement, {
    enter(node, parent, key) {
      const isLabel = (key === 'key' || key === 'property') && !parent.computed;
      if (node.type === 'Identifier' && !isLabel) names.add(node.name);
    },
  });
  return names;
}

/** A module for each declaration. An import can't be assigned to, so variables stay with their users. */
function partsOf(declarations, code) {
  const variables = declarations.filter(({ kind }) => kind === 'let').flatMap(namesDeclaredBy);
  const parts = new Map();
  let from = 0;
  for (const statement of declarations) {
    const [declared, used] = [namesDeclaredBy(statement), namesUsedBy(statement)];
    const name = variables.some((variable) => used.has(variable)) ? 'state' : declared[0];
    const part = parts.get(name) ?? { declared: [], used: [], code: '' };
    part.declared.push(...declared);
    part.used.push(...used);
    // With the comment before it, which may say that it has no side effects.
    part.code += code.slice(from, statement.end);
    parts.set(name, part);
    from = statement.end;
  }
  return parts;
}

/**
 * A Rollup plugin that cuts a library of one file, all declarations and a list of exports, into a
 * module for each. A module goes into one chunk whole, so the main script would otherwise hold all
 * that any screen uses of it.
 */
export function splitLibrary(file) {
  const modules = new Map();
  return {
    name: 'split-library',
    resolveId: (id) => (modules.has(id) ? { id, moduleSideEffects: false } : undefined),
    load: (id) => modules.get(id),
    transform(code, id) {
      if (!id.replaceAll('\\', '/').endsWith(file)) return undefined;
      const { body } = this.parse(code);
      const parts = partsOf(body.slice(0, -1), code);
      const importsFor = (isWanted) =>
        [...parts].flatMap(([name, part]) => {
          const wanted = part.declared.filter((each) => isWanted(each, part));
          const path = JSON.stringify(id + PART + name);
          return wanted.length > 0 ? `import { ${wanted.join()} } from ${path};` : [];
        });
      for (const [name, part] of parts) {
        const imports = importsFor((each, other) => other !== part && part.used.includes(each));
        const lines = [...imports, part.code, `export { ${part.declared.join()} };`];
        modules.set(id + PART + name, lines.join('\n'));
      }
      const index = [...importsFor(() => true), code.slice(body.at(-1).start)].join('\n');
      return { code: index, moduleSideEffects: false };
    },
  };
}
