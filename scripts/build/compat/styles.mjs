import { generate, parse, walk } from 'css-tree';
import { walk as walkScript } from 'estree-walker';
import { ALLOWED_STYLES } from './allowed.mjs';
import { withFallbacks } from './fallbacks.mjs';
import { faultsOf, lacking, MDN } from './support.mjs';

const { properties, selectors, types, 'at-rules': atRules } = MDN.css;

const UNIT_FAMILIES = [
  [/^[dsl]v/, types.length.viewport_percentage_units_dynamic],
  [/^cq/, types.length.container_query_length_units],
];
const FUNCTION_FAMILIES = [types.color, types.gradient, types.image, types['basic-shape'], types];

const unitFeature = (unit) =>
  UNIT_FAMILIES.find(([pattern]) => pattern.test(unit))?.[1] ?? types.length[unit];

function functionFeature(name) {
  if (name === 'linear') return types['easing-function']['linear-function'];
  return FUNCTION_FAMILIES.find((family) => family[name])?.[name];
}

/** The `[name, feature]` pairs that one node of a style sheet needs. */
function needsOf(node, { declaration, rule, atrule }) {
  switch (node.type) {
    case 'Atrule':
      return [[`@${node.name}`, atRules[node.name]]];
    case 'Feature':
      return [[`@media ${node.name}`, atRules.media[node.name]]];
    case 'FeatureRange':
      return [['A range in @media', atRules.media.range_syntax]];
    case 'Rule':
      return rule && atrule?.name !== 'keyframes' ? [['Nesting', selectors.nesting]] : [];
    case 'PseudoElementSelector':
      return node.name.startsWith('-') ? [] : [[`::${node.name}`, selectors[node.name]]];
    case 'PseudoClassSelector':
      return [[`:${node.name}`, selectors[node.name]], ...needsOfNot(node)];
    case 'Nth':
      return node.selector ? [[':nth-child(of)', selectors['nth-child'].of_syntax]] : [];
    case 'Declaration':
      return [[node.property, properties[node.property]]];
    case 'Function':
      return [[`${node.name}()`, functionFeature(node.name)]];
    case 'Dimension':
      return [[node.unit, unitFeature(node.unit)]];
    case 'Identifier':
      if (!declaration || ALLOWED_STYLES.has(declaration.property)) return [];
      return [
        [`${declaration.property}: ${node.name}`, properties[declaration.property]?.[node.name]],
      ];
    default:
      return [];
  }
}

function needsOfNot({ name, children }) {
  if (name !== 'not') return [];
  const list = children.first.children;
  const isSimple = list.size === 1 && list.first.children.size === 1;
  return isSimple ? [] : [['More than one simple selector in :not()', selectors.not.selector_list]];
}

/** A browser keeps the earlier declaration when it can't parse this one, which `var()` puts off. */
function hasFallback(declaration, item) {
  const { property } = declaration;
  const isParsedLate = property.startsWith('--') || generate(declaration).includes('var(');
  return !isParsedLate && item?.prev?.data.property === property;
}

/** A browser drops a whole rule for one selector that it doesn't know, though that one is allowed. */
function sharedRuleUses(list) {
  const texts = list.children.toArray().map((selector) => generate(selector));
  return [...ALLOWED_STYLES]
    .filter((name) => name.startsWith(':') && texts.some((text) => text.includes(name)))
    .filter((name) => !texts.every((text) => text.includes(name)))
    .map((name) => ({
      name: `${name} beside other selectors`,
      feature: selectors[name.replace(/^:+/, '')],
      where: texts.join(', '),
    }));
}

/** What the oldest browsers lack in a style sheet, or in the part of one that `context` names. */
export function styleFaults(css, context = 'stylesheet') {
  const uses = [];
  walk(parse(withFallbacks(css), { context, parseCustomProperty: true }), function (node, item) {
    if (node.type === 'Atrule' && node.name === 'supports') return walk.skip;
    if (node.type === 'Declaration' && hasFallback(node, item)) return walk.skip;
    if (node.type === 'SelectorList' && !this.selector) uses.push(...sharedRuleUses(node));
    for (const [name, feature] of needsOf(node, this)) {
      if (lacking(feature).length > 0)
        uses.push({ name, feature, where: generate(this.declaration ?? this.selector ?? node) });
    }
    return undefined;
  });
  return faultsOf(uses, ALLOWED_STYLES);
}

/** A template's text. A `${…}` on a line of its own is other rules, and any other is one word. */
function textOf({ quasis }) {
  const text = quasis.map(({ value }) => value.cooked).join('\0');
  return text.replace(/^\s*\0;?$/gm, '').replaceAll('\0', 'x');
}

/** A string is taken for styles if it reads as `name:value`, and for a selector by its `:name`. */
function stringFaults(text) {
  const attributes = [...text.matchAll(/\bstyle="([^"]*)"/g)].map(([, style]) => style);
  const inline = /^[a-z-]+: ?\S/.test(text) ? [text] : attributes;
  const pseudoClasses = [...text.matchAll(/(?<![\w:]):([a-z-]+)|:([a-z-]+)\(/g)].map((match) => {
    const name = match[1] ?? match[2];
    return { name: `:${name}`, feature: selectors[name], where: text };
  });
  return [
    ...inline.flatMap((style) => styleFaults(style, 'declarationList')),
    // A script's selector throws where a style sheet's is dropped, so none is allowed.
    ...faultsOf(pseudoClasses, new Set()),
  ];
}

function keyframeFaults(keyframes) {
  const uses = [];
  walkScript(keyframes, {
    enter({ type, key }) {
      if (type === 'Property' && key.name !== 'offset')
        uses.push({ name: key.name, feature: properties[key.name], where: 'animate()' });
    },
  });
  return faultsOf(uses, ALLOWED_STYLES);
}

/** What the oldest browsers lack in a module's `css` templates, inline styles and selectors. */
export function embeddedStyleFaults(program) {
  const faults = [];
  walkScript(program, {
    enter(node) {
      if (node.type === 'TaggedTemplateExpression' && node.tag.name === 'css') {
        const text = textOf(node.quasi);
        faults.push(...styleFaults(text, text.includes('{') ? 'stylesheet' : 'declarationList'));
        this.skip();
      } else if (node.type === 'TemplateLiteral') faults.push(...stringFaults(textOf(node)));
      else if (typeof node.value === 'string') faults.push(...stringFaults(node.value));
      else if (node.callee?.property?.name === 'animate' && node.arguments[0])
        faults.push(...keyframeFaults(node.arguments[0]));
    },
  });
  return [...new Set(faults)];
}
