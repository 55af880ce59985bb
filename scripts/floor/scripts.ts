// Finds the APIs in a script that a browser at the floor lacks. Syntax needs no check: the build lowers it.
import type { Identifier } from '@mdn/browser-compat-data';
import { parseSync, Visitor, type ESTree } from 'vite';
import { valueUses } from './styles';
import { lacking, MDN, offencesOf, type Offences, type Use } from './support';

const { builtins, regular_expressions: patterns } = MDN.javascript;
const INSTANCES: Record<string, string> = { navigator: 'Navigator', document: 'Document', window: 'Window' };

const EVERYDAY =
  /^(Animation|Audio\w+|Blob|Canvas\w+|Document|Element|HTML(Canvas|Dialog|Input)?Element|IDB\w+|Node|OffscreenCanvas|Request|Response|URLSearchParams)$/;

/**
 * Built code has no types, so a method goes by its name: it is new if the language or an everyday interface has
 * it, and nothing at the floor does.
 */
const NEW_METHODS = new Map<string, Identifier>();
const oldNames = new Set<string>();
for (const [owner, members] of [...Object.entries(builtins), ...Object.entries(MDN.api)])
  for (const [name, member] of Object.entries(members as Record<string, Identifier>))
    if (lacking(member).length === 0) oldNames.add(name.replace('_static', ''));
    else if (owner in builtins || EVERYDAY.test(owner)) NEW_METHODS.set(name, member);
for (const name of oldNames) NEW_METHODS.delete(name);

const globalNamed = (name: string): Identifier | undefined =>
  /^[A-Z]\w{3}|^[a-z]+[A-Z]\w{3}/.test(name)
    ? (builtins[name] ?? MDN.api[name] ?? MDN.api.Window[name])
    : undefined;

const memberOf = (owner: string, name: string): Identifier | undefined =>
  builtins[owner]?.[name] ?? MDN.api[owner]?.[`${name}_static`] ?? MDN.api[INSTANCES[owner]]?.[name];

const methodCalled = (node: ESTree.Node): string =>
  node.type === 'CallExpression' && node.callee.type === 'MemberExpression' && !node.callee.computed
    ? node.callee.property.name
    : '';

/** Whether it is a call such as `map.values()`, and not `Object.values(…)`. */
const makesIterator = (node: ESTree.Node): boolean =>
  methodCalled(node) === 'matchAll' ||
  (/^(keys|values|entries)$/.test(methodCalled(node)) &&
    (node as ESTree.CallExpression).arguments.length === 0);

/** Text may be a pattern, or a style that the script sets. */
const textUses = (text: string): Use[] => [
  ...(/\(\?<[=!]/.test(text) ? [['lookbehind', patterns.lookbehind_assertion] as Use] : []),
  ...valueUses(text).filter(([name]) => /^[dsl]v[hw]$|-.*\(\)$|^(oklch|oklab|linear)\(/.test(name)),
];

export function scriptOffences(code: string): Offences {
  const uses: Use[] = [];
  const called = new Set<string>();
  const ownMethods = new Set<string>();
  const notGlobals = new Set<ESTree.Node>();
  const noteKey = ({ key }: { key: ESTree.Node }): void => {
    notGlobals.add(key);
    if (key.type === 'Identifier') ownMethods.add(key.name);
  };

  new Visitor({
    Property: noteKey,
    PropertyDefinition: noteKey,
    MethodDefinition: noteKey,
    MemberExpression({ object, property, computed }) {
      if (computed) return;
      notGlobals.add(property);
      if (object.type === 'Identifier')
        uses.push([`${object.name}.${property.name}`, memberOf(object.name, property.name)]);
      if (makesIterator(object)) uses.push([`iterator.${property.name}`, builtins.Iterator[property.name]]);
    },
    CallExpression: (node) => void called.add(methodCalled(node)),
    Identifier: (node) => void (notGlobals.has(node) || uses.push([node.name, globalNamed(node.name)])),
    Literal: (node) => void uses.push(...textUses(node.raw ?? '')),
    TemplateElement: (node) => void uses.push(...textUses(node.value.raw)),
  }).visit(parseSync('built.js', code).program);

  for (const name of called) if (!ownMethods.has(name)) uses.push([`.${name}()`, NEW_METHODS.get(name)]);
  return offencesOf(uses);
}
