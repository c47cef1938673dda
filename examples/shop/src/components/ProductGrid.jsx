import { Link } from "react-router";
import { formatPrice } from "../data/products.js";
import { Pot } from "./Pot.jsx";
import styles from "./ProductGrid.module.css";

export function ProductGrid({ products }) {
  return (
    <ul className={styles.grid}>
      {products.map((product) => (
        <li key={product.slug}>
          <Link className={styles.tile} to={`/products/${product.slug}`}>
            <Pot shape={product.shape} glaze={product.glaze} />
            <strong>{product.name}</strong>
            <span className={styles.price}>{formatPrice(product.price)}</span>
          </Link>
        </li>
      ))}
    </ul>
  );
}
