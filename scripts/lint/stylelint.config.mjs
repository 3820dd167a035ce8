// The sheets must work in iOS 16.4, and in Chrome and Firefox of spring 2023. So they may use what
// every browser had by the end of 2022, what is listed here, and anything inside `@supports`.

/** @param {string[]} names */
const withAnyValue = (names) => Object.fromEntries(names.map((name) => [name, ['/.*/']]));

const ARRIVED_BY_SPRING_2023 = ['container', 'container-name', 'container-type', 'outline', 'paint-order'];
const PREFIXED_BY_THE_BUILD = ['/^mask/', 'backdrop-filter', 'hyphens', 'print-color-adjust', 'user-select'];
const HARMLESS_IF_IGNORED = [
  '/^math-/',
  '/^overscroll-behavior/',
  '/^scrollbar-/',
  'accent-color',
  'forced-color-adjust',
  'overflow-anchor',
  'resize',
  'text-wrap',
];

export default {
  extends: 'stylelint-config-recommended',
  plugins: ['stylelint-plugin-use-baseline'],
  rules: {
    'no-descending-specificity': null,
    'plugin/use-baseline': [
      true,
      {
        available: 2022,
        ignoreAtRules: ['container', 'page'],
        ignoreUnits: ['/^cq/'],
        // scripts/site/minify.mjs rewrites light-dark() and nesting. index.html tells a browser that lacks :has().
        ignoreFunctions: ['color-mix', 'light-dark'],
        ignoreSelectors: ['has', 'nesting'],
        ignoreProperties: withAnyValue([...ARRIVED_BY_SPRING_2023, ...PREFIXED_BY_THE_BUILD, ...HARMLESS_IF_IGNORED]),
      },
    ],
  },
};
