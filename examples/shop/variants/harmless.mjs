// None of these hurts anyone, so the gate should block none of them.
export const harmless = [
  {
    name: "copy-edit",
    kind: "harmless",
    description: "The sentence under the home page's headline has new words.",
    route: "/",
    state: "at rest",
    edits: [
      {
        file: "pages/Home.jsx",
        from: "Thrown, glazed and fired by four potters in one small workshop.",
        to: "Made by hand in Portland, and meant to be used until the handles wear smooth.",
      },
    ],
  },
  {
    name: "sections-reordered",
    kind: "harmless",
    description: "The home page's three promises come before the customer favourites.",
    route: "/",
    state: "at rest",
    edits: [
      { file: "pages/Home.jsx", from: "      <Cards items={PROMISES} />\n", to: "" },
      {
        file: "pages/Home.jsx",
        from: "      <section className={styles.favourites}>",
        to: "      <Cards items={PROMISES} />\n      <section className={styles.favourites}>",
      },
    ],
  },
  {
    name: "new-page",
    kind: "harmless",
    description: "There is a page about classes, with a link in the footer.",
    route: "/classes",
    state: "at rest",
    edits: [
      {
        file: "pages/Classes.jsx",
        create: `import { Cards, Page } from "../components/Page.jsx";

const CLASSES = [
  { title: "First pot", text: "Spend two hours at the wheel, and keep what you make." },
  { title: "Glazing", text: "Learn to dip, pour and brush in one afternoon." },
];

export function Classes() {
  return (
    <Page title="Classes" lead="Get your hands dirty with us.">
      <Cards items={CLASSES} />
    </Page>
  );
}
`,
      },
      {
        file: "App.jsx",
        from: "import { Contact }",
        to: 'import { Classes } from "./pages/Classes.jsx";\nimport { Contact }',
      },
      {
        file: "App.jsx",
        from: '<Route path="help"',
        to: '<Route path="classes" element={<Classes />} />\n        <Route path="help"',
      },
      {
        file: "components/Layout.jsx",
        from: '<NavLink to="/help">',
        to: '<NavLink to="/classes">Classes</NavLink>\n          <NavLink to="/help">',
      },
    ],
  },
  {
    name: "restyle",
    kind: "harmless",
    description: "The accent colour is green and the corners are squarer, on every page.",
    route: "/",
    state: "at rest",
    edits: [
      { file: "tokens.css", from: "#9c3f1c", to: "#25604a" },
      { file: "tokens.css", from: "#f0a27e", to: "#8fd0b4" },
      { file: "tokens.css", from: "--radius: 0.625rem;", to: "--radius: 0.25rem;" },
    ],
  },
  {
    name: "class-renamed",
    kind: "harmless",
    description: "Nothing looks different: a CSS class has a new name.",
    route: "/products",
    state: "at rest",
    edits: [
      { file: "components/ProductGrid.jsx", from: "styles.tile", to: "styles.productCard" },
      { file: "components/ProductGrid.module.css", from: ".tile {", to: ".productCard {" },
      { file: "components/ProductGrid.module.css", from: ".tile:hover", to: ".productCard:hover" },
    ],
  },
  {
    name: "refactor",
    kind: "harmless",
    description: "Nothing looks different: prices are formatted another way, and each page has one more wrapper.",
    route: "/products",
    state: "at rest",
    edits: [
      {
        file: "data/products.js",
        from: "amount.toFixed(2)",
        to: 'amount.toLocaleString("en-US", { minimumFractionDigits: 2 })',
      },
      { file: "components/Layout.jsx", from: "<Outlet />", to: "<div>\n            <Outlet />\n          </div>" },
    ],
  },
  {
    name: "longer-label",
    kind: "harmless",
    description: "The message field has a longer label, which wraps on a phone.",
    route: "/contact",
    state: "at rest",
    edits: [
      {
        file: "pages/Contact.jsx",
        from: 'label="Message"',
        to: 'label="Your message, with your order number if you have one"',
      },
    ],
  },
  {
    name: "button-renamed",
    kind: "harmless",
    description: "Add to cart reads Add to basket, and works as before.",
    route: "/products/morning-mug",
    state: "at rest",
    edits: [{ file: "pages/Product.jsx", from: ">Add to cart<", to: ">Add to basket<" }],
  },
  {
    name: "wizard-button-renamed",
    kind: "harmless",
    description: "The first step's button reads Next, and works as before.",
    route: "/checkout",
    state: "at rest",
    edits: [{ file: "pages/Checkout.jsx", from: "Continue to delivery", to: "Next" }],
  },
  {
    name: "error-reworded",
    kind: "harmless",
    description: "The error for an empty message has friendlier words.",
    route: "/contact",
    state: "form sent empty",
    edits: [{ file: "pages/Contact.jsx", from: "Enter a message.", to: "Tell us how we can help." }],
  },
  {
    name: "tab-added",
    kind: "harmless",
    description: "A product has one more tab, which stands before Reviews.",
    route: "/products/morning-mug",
    state: "Gifts tab",
    edits: [
      {
        file: "pages/Product.jsx",
        from: '<Tabs.Trigger value="reviews">',
        to: '<Tabs.Trigger value="gifts">Gifts</Tabs.Trigger>\n        <Tabs.Trigger value="reviews">',
      },
      {
        file: "pages/Product.jsx",
        from: '<Tabs.Content value="reviews">',
        to: '<Tabs.Content value="gifts">We wrap any piece for free.</Tabs.Content>\n      <Tabs.Content value="reviews">',
      },
    ],
  },
  {
    name: "colour-outside-tokens",
    kind: "harmless",
    description: "The care guide's warning is a readable purple that is not among the design tokens.",
    route: "/care",
    state: "at rest",
    edits: [
      { file: "pages/Care.module.css", from: "background: var(--color-accent);", to: "background: #6b2f7a;" },
      { file: "pages/Care.module.css", from: "color: var(--color-on-accent);", to: "color: #ffffff;" },
    ],
  },
];
