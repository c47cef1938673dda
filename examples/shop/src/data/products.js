export const products = [
  {
    slug: "morning-mug",
    name: "Morning mug",
    price: 24,
    shape: "mug",
    glaze: "#c4683f",
    height: 9,
    width: 8,
    summary: "A generous mug with a handle that fits three fingers.",
  },
  {
    slug: "noodle-bowl",
    name: "Noodle bowl",
    price: 32,
    shape: "bowl",
    glaze: "#5f8575",
    height: 8,
    width: 19,
    summary: "Deep enough for broth, and light enough to lift.",
  },
  {
    slug: "stem-vase",
    name: "Stem vase",
    price: 46,
    shape: "vase",
    glaze: "#58749a",
    height: 22,
    width: 11,
    summary: "A narrow neck that holds a single branch upright.",
  },
  {
    slug: "espresso-cup",
    name: "Espresso cup",
    price: 16,
    shape: "mug",
    glaze: "#c79a3b",
    height: 6,
    width: 6,
    summary: "Thick walls keep a short coffee warm.",
  },
  {
    slug: "serving-bowl",
    name: "Serving bowl",
    price: 58,
    shape: "bowl",
    glaze: "#a5645f",
    height: 11,
    width: 28,
    summary: "Salad for six, or fruit for a week.",
  },
  {
    slug: "table-vase",
    name: "Table vase",
    price: 52,
    shape: "vase",
    glaze: "#7f8a52",
    height: 18,
    width: 14,
    summary: "Low enough to talk over at dinner.",
  },
];

export const reviews = [
  { author: "Mina", text: "The glaze is even better than in the picture." },
  { author: "Tomas", text: "A year of daily use, and not one chip." },
];

export const findProduct = (slug) => products.find((product) => product.slug === slug);

export const formatPrice = (amount) => `$${amount.toFixed(2)}`;
