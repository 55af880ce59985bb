// Finds the CSS that a browser at the floor would drop, with nothing to fall back on.
import type { Identifier } from '@mdn/browser-compat-data';
import postcss, { type AtRule, type Declaration, type Node, type Rule } from 'postcss';
import { MDN, offencesOf, type Offences, type Use } from './support';

const { properties, selectors, types, 'at-rules': atRules } = MDN.css;

const all = (text: string, pattern: RegExp): string[] => [...text.matchAll(pattern)].map((match) => match[1]);

const UNIT_FAMILIES: Record<string, string> = {
  dv: 'viewport_percentage_units_dynamic',
  lv: 'viewport_percentage_units_large',
  sv: 'viewport_percentage_units_small',
  cq: 'container_query_length_units',
};
const unitNamed = (unit: string): Identifier => types.length[UNIT_FAMILIES[unit.slice(0, 2)] ?? unit];

/** MDN files a function under the type that it makes. */
const functionNamed = (name: string): Identifier | undefined =>
  name === 'linear'
    ? types['easing-function']['linear-function']
    : [types.color, types, ...Object.values(types)].map((type) => (type as Identifier)[name]).find(Boolean);

/** What a value uses, whichever property it is given to. */
export function valueUses(value: string): Use[] {
  const bare = value.replace(/url\([^)]*\)|"[^"]*"|--[\w-]+|#\w+/g, '');
  return [
    ...all(bare, /(?<![\w-])-?[\d.]+([a-z]+)\b/g).map((unit): Use => [unit, unitNamed(unit)]),
    ...all(bare, /([a-z][\w-]*)\(/g).map((name): Use => [`${name}()`, functionNamed(name)]),
    ...all(bare, /(\w+)\(from /g).map((name): Use => [`${name}(from)`, types.color[name]?.relative_syntax]),
  ];
}

function declarationOffences(declaration: Declaration): Offences {
  const { prop, value } = declaration;
  // Each is meant for some browsers only.
  if (/^(cursor$|-webkit-|-moz-)/.test(prop)) return new Map();
  const siblings = declaration.parent!.nodes.filter((node) => node.type === 'decl');
  const prefixes = ['-webkit-', '-moz-'].filter((prefix) =>
    siblings.some((one) => one.prop === prefix + prop),
  );
  const keywords = value.split(/[\s,]+/).map((word): Use => [`${prop}: ${word}`, properties[prop]?.[word]]);
  const ofProperty = offencesOf([[prop, properties[prop]]], prefixes);
  if (ofProperty.size > 0) return ofProperty;

  // A value with var() is never dropped for an earlier one, and neither is a custom property.
  const earlier = siblings.slice(0, siblings.indexOf(declaration)).filter((one) => one.prop === prop);
  const fallsBack = earlier.length > 0 && !prop.startsWith('--') && !value.includes('var(');
  return offencesOf(fallsBack ? [] : [...keywords, ...valueUses(value)], prefixes);
}

const ruleUses = (rule: Rule): Use[] => [
  ...all(rule.selector, /:([a-z-]+)/g).map((name): Use => [`:${name}`, selectors[name]]),
  ...all(rule.selector, /(&)/g).map((): Use => ['nesting', selectors.nesting]),
  ...all(rule.selector, /:(nth-[a-z-]+)\([^)]* of /g).map((name): Use => [
    `:${name}(of)`,
    selectors[name].of_syntax,
  ]),
];

const atRuleUses = ({ name, params }: AtRule): Use[] => [
  [`@${name}`, atRules[name]],
  ...all(params, /\((?:min-|max-)?([a-z-]+)/g).map((word): Use => [
    `@${name} ${word}`,
    atRules[name]?.[word],
  ]),
  ...all(params, /([<>])/g).map((): Use => [`@${name} range`, atRules[name]?.range_syntax]),
  ...all(params, /(style)\(/g).map((): Use => [
    'style()',
    atRules.container.style_queries_for_custom_properties,
  ]),
];

const underSupports = (node: Node | undefined): boolean =>
  !!node && ((node as AtRule).name === 'supports' || underSupports(node.parent));

export function styleOffences(css: string): Offences {
  const found: Offences = new Map();
  postcss.parse(css).walk((node) => {
    if (node.type === 'comment' || underSupports(node)) return;
    const offences =
      node.type === 'decl'
        ? declarationOffences(node)
        : offencesOf(node.type === 'rule' ? ruleUses(node) : atRuleUses(node));
    for (const [name, browsers] of offences) found.set(name, browsers);
  });
  return found;
}
