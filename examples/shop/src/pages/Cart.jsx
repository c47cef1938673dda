import { Button, ButtonLink } from "../components/Button.jsx";
import { Actions, Page } from "../components/Page.jsx";
import { Pot } from "../components/Pot.jsx";
import { formatPrice } from "../data/products.js";
import { useShop } from "../state/shop.jsx";
import styles from "./Cart.module.css";

export function Cart() {
  const { lines, total, remove } = useShop();
  return (
    <Page title="Your cart" lead={lines.length > 0 ? "Shipping is on us." : "There is nothing in it yet."}>
      <ul className={styles.lines}>
        {lines.map((line) => (
          <li key={line.slug} className={styles.line}>
            <Pot shape={line.shape} glaze={line.glaze} />
            <p>
              <strong>{line.name}</strong>
              <br />
              {line.quantity} × {formatPrice(line.price)}
            </p>
            <Button look="secondary" aria-label={`Remove ${line.name}`} onClick={() => remove(line.slug)}>
              Remove
            </Button>
          </li>
        ))}
      </ul>
      <p className={styles.total} role="status">
        Total: {formatPrice(total)}
      </p>
      <Actions>
        {lines.length > 0 && <ButtonLink to="/checkout">Check out</ButtonLink>}
        <ButtonLink look="secondary" to="/products">
          Keep shopping
        </ButtonLink>
      </Actions>
    </Page>
  );
}
