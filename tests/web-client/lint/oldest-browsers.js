// ESLint rules that hold the web client to what its oldest browsers can run, judged by MDN's compatibility data.
import { createRequire } from 'node:module';

const compat = createRequire(import.meta.url)('@mdn/browser-compat-data');

const OLDEST = { safari_ios: 15, chrome_android: 90 };

/** Says which of the oldest browsers lack a feature; '' if none does, or if MDN does not know the feature. */
function lacking(feature) {
  const support = feature?.__compat?.support;
  if (!support) return '';
  const runsIn = (version) => (entry) =>
    !entry.prefix &&
    !entry.flags &&
    !entry.alternative_name &&
    parseFloat(String(entry.version_added).replace('≤', '')) <= version &&
    !(parseFloat(entry.version_removed) <= version);
  return Object.entries(OLDEST)
    .filter(([browser, version]) => ![support[browser]].flat().some(runsIn(version)))
    .map(([browser, version]) => `${compat.browsers[browser].name} ${version}`)
    .join(' and ');
}

function reporter(context) {
  return (node, name, feature) => {
    const browsers = lacking(feature);
    if (browsers) context.report({ loc: node.loc, message: `${name} is missing from ${browsers}.` });
  };
}

/** The names of a type and all that it inherits from, as MDN spells them. */
function lineage(checker, type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap((part) => lineage(checker, part));
  const apparent = checker.getApparentType(type);
  const name = apparent.getSymbol()?.name.replace(/^Readonly|Constructor$/, '');
  const bases = (apparent.target ?? apparent).getBaseTypes() ?? [];
  return [name, ...bases.flatMap((base) => lineage(checker, base))].filter(Boolean);
}

const script = {
  create(context) {
    const { program, getTypeAtLocation } = context.sourceCode.parserServices;
    const checker = program.getTypeChecker();
    const check = reporter(context);
    const member = (owner, name) => compat.api[owner]?.[name] ?? compat.javascript.builtins[owner]?.[name];
    return {
      'MemberExpression[computed=false]'({ object, property }) {
        const owners = lineage(checker, getTypeAtLocation(object));
        const feature =
          member(object.name, `${property.name}_static`) ??
          [object.name, ...owners].map((owner) => member(owner, property.name)).find(Boolean) ??
          (owners.includes('Window') ? compat.api[property.name] : undefined);
        check(property, property.name, feature);
      },
      'Program:exit'() {
        const scope = context.sourceCode.scopeManager.globalScope;
        for (const { identifier } of [...scope.through, ...scope.variables.flatMap((each) => each.references)]) {
          const { name } = identifier;
          check(identifier, name, compat.api[name] ?? compat.api.Window[name] ?? compat.javascript.builtins[name]);
        }
      },
      StaticBlock: (node) => check(node, 'A static block', compat.javascript.classes.static.initialization_blocks),
      'BinaryExpression > PrivateIdentifier': (node) =>
        check(node, '#field in', compat.javascript.classes.private_class_fields_in),
      ImportAttribute: (node) =>
        check(node, 'An import attribute', compat.javascript.statements.import.import_attributes),
      'Literal[regex]'(node) {
        const { lookbehind_assertion: lookbehind } = compat.javascript.regular_expressions;
        if (/\(\?<[=!]/.test(node.regex.pattern)) check(node, 'Lookbehind', lookbehind);
        if (node.regex.flags.includes('v')) check(node, 'The v flag', compat.javascript.builtins.RegExp.unicodeSets);
      },
    };
  },
};

const style = {
  create(context) {
    const check = reporter(context);
    const { properties, selectors, types, 'at-rules': atRules } = compat.css;
    const unitFamilies = [
      [/^d(vh|vw|vmin|vmax)$/, types.length.viewport_percentage_units_dynamic],
      [/^s(vh|vw|vmin|vmax)$/, types.length.viewport_percentage_units_small],
      [/^l(vh|vw|vmin|vmax)$/, types.length.viewport_percentage_units_large],
      [/^cq/, types.length.container_query_length_units],
    ];
    return {
      Declaration: (node) => check(node, node.property, properties[node.property]),
      'Declaration > Value > Identifier'(node) {
        const { property } = context.sourceCode.getParent(context.sourceCode.getParent(node));
        // Phones have no cursor, and lose nothing by ignoring one.
        if (property !== 'cursor') check(node, `${property}: ${node.name}`, properties[property]?.[node.name]);
      },
      'PseudoClassSelector, PseudoElementSelector': (node) => check(node, `:${node.name}`, selectors[node.name]),
      'NestingSelector, Rule Rule': (node) => check(node, 'Nesting', selectors.nesting),
      Atrule: (node) => check(node, `@${node.name}`, atRules[node.name]),
      FeatureRange: (node) => check(node, 'A media range', atRules.media.range_syntax),
      Function: (node) => check(node, `${node.name}()`, types[node.name] ?? types.color[node.name]),
      Dimension: (node) =>
        check(node, node.unit, unitFamilies.find(([units]) => units.test(node.unit))?.[1] ?? types.length[node.unit]),
    };
  },
};

export default { rules: { script, style } };
