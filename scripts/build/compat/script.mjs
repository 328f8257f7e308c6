import { walk } from 'estree-walker';
import { allowedScript } from './allowed.mjs';
import { faultsOf, hasShipped, lacking, MDN } from './support.mjs';

const { api, javascript } = MDN;

const own = (table, name) => (table && Object.hasOwn(table, name) ? table[name] : undefined);

const globalFeature = (name) =>
  own(javascript.builtins, name) ?? own(api.Window, name) ?? own(api, name);

/** The globals that are instances, and whose members are listed under their class. */
const INSTANCES = {
  crypto: api.Crypto,
  document: api.Document,
  globalThis: api.Window,
  history: api.History,
  navigator: api.Navigator,
  performance: api.Performance,
  screen: api.Screen,
  window: api.Window,
};

/** Each name of a member that no class has in all of the oldest browsers, with one that has it now. */
function newMembers() {
  const classes = [api, javascript.builtins, javascript.builtins.Intl].flatMap(Object.values);
  const members = classes.flatMap(Object.entries).filter(([, feature]) => hasShipped(feature));
  const old = new Set(members.filter(([, it]) => lacking(it).length === 0).map(([name]) => name));
  return new Map(members.filter(([name]) => !old.has(name)));
}

const NEW_MEMBERS = newMembers();

/** A plain word that is only read, such as `.rank`, is far more often a field of some data. */
const looksBuiltIn = (name, isCalled) => isCalled || /[A-Z]|^(inert|popover)$/.test(name);

const DECLARING_KEYS = new Set(['id', 'params', 'param', 'local', 'elements', 'left']);

/** `this.name = …` and `Class.prototype.name = …`, but not `element.inert = true`. */
function definesMember({ type, left }) {
  const owner = type === 'AssignmentExpression' && left.object;
  return owner?.type === 'ThisExpression' || owner?.property?.name === 'prototype';
}

/** The names that the modules give to variables and to members of their own. */
export function ownNames(programs) {
  const names = { variables: new Set(), members: new Set() };
  const enter = (node, parent, key) => {
    if (definesMember(node)) names.members.add(node.left.property.name);
    if (node.type !== 'Identifier') return;
    if (key === 'key') names.members.add(node.name);
    const isElement = key === 'elements' && parent.type !== 'ArrayPattern';
    const isOperand = key === 'left' && parent.type !== 'AssignmentPattern';
    const isDeclared = DECLARING_KEYS.has(key) && !isElement && !isOperand;
    if (isDeclared || (key === 'value' && parent.shorthand)) names.variables.add(node.name);
  };
  for (const program of programs) walk(program, { enter });
  return names;
}

function memberUse({ object, property: { name } }, isCalled, names) {
  const isGlobal = object.type === 'Identifier' && !names.variables.has(object.name);
  const owner = isGlobal && (own(INSTANCES, object.name) ?? globalFeature(object.name));
  const feature = own(owner, `${name}_static`) ?? own(owner, name);
  if (feature) return { name: `${object.name}.${name}`, feature };
  if (names.members.has(name) || !looksBuiltIn(name, isCalled)) return undefined;
  return { name: `.${name}`, feature: NEW_MEMBERS.get(name) };
}

function useOf(node, parent, key, names) {
  const isTested = parent?.operator === 'typeof' || (parent?.optional && key !== 'property');
  if (isTested && key !== 'arguments') return undefined;
  if (node.type === 'MemberExpression' && !node.computed)
    return memberUse(node, key === 'callee', names);
  const isName = ['key', 'property', 'imported', 'exported', 'label'].includes(key);
  if (node.type !== 'Identifier' || isName || names.variables.has(node.name)) return undefined;
  return { name: node.name, feature: globalFeature(node.name) };
}

/**
 * The built-ins in a module that the oldest browsers lack, but for those behind `typeof` or `?.`.
 * There are no types here, so a member is known by its name, unless `names` has it as our own.
 */
export function scriptFaults({ path, code, program }, names) {
  const uses = [];
  walk(program, {
    enter(node, parent, key) {
      const use = useOf(node, parent, key, names);
      if (use?.feature)
        uses.push({ ...use, where: code.slice(Math.max(0, node.end - 50), node.end + 20) });
    },
  });
  return faultsOf(uses, allowedScript(path));
}
