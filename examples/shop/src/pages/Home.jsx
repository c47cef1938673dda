import { useState } from "react";
import { ButtonLink } from "../components/Button.jsx";
import { Actions, Cards } from "../components/Page.jsx";
import { Pot } from "../components/Pot.jsx";
import { ProductGrid } from "../components/ProductGrid.jsx";
import { products } from "../data/products.js";
import styles from "./Home.module.css";

const PROMISES = [
  { title: "Made to last", text: "Every piece is safe in the oven and the dishwasher." },
  { title: "Packed in paper", text: "We ship within two days, with no plastic in the box." },
  { title: "Easy returns", text: "Send anything back within thirty days, at our cost." },
];

const shuffled = (items) =>
  items
    .map((item) => ({ item, rank: Math.random() }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);

export function Home() {
  const [favourites] = useState(() => shuffled(products.slice(0, 3)));
  return (
    <div className={styles.home}>
      <title>Slow Kiln | Handmade stoneware</title>
      <div className={styles.hero}>
        <div className={styles.pitch}>
          <h1>Stoneware for every day of the week</h1>
          <p>Thrown, glazed and fired by four potters in one small workshop.</p>
          <Actions>
            <ButtonLink to="/products">Shop the collection</ButtonLink>
            <ButtonLink look="secondary" to="/about">
              Our story
            </ButtonLink>
          </Actions>
        </div>
        <Pot shape="vase" glaze="#c4683f" />
      </div>
      <section className={styles.favourites}>
        <h2>Customer favourites</h2>
        <ProductGrid products={favourites} />
      </section>
      <Cards items={PROMISES} />
    </div>
  );
}
