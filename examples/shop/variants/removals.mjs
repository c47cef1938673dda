// A removal may be meant, so the gate should report it and not block it.
export const removals = [
  {
    name: "main-button-removed",
    kind: "removal",
    description: "A product page has no Add to cart button, which may or may not be meant.",
    route: "/products/morning-mug",
    state: "at rest",
    edits: [
      { file: "pages/Product.jsx", from: "          <Button onClick={addToCart}>Add to cart</Button>\n", to: "" },
    ],
  },
];
