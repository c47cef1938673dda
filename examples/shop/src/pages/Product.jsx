import { Tabs } from "radix-ui";
import { useState } from "react";
import { Link, useParams } from "react-router";
import { Button } from "../components/Button.jsx";
import { Modal } from "../components/Modal.jsx";
import { Actions, Page } from "../components/Page.jsx";
import { Pot } from "../components/Pot.jsx";
import { Table } from "../components/Table.jsx";
import { findProduct, formatPrice, reviews } from "../data/products.js";
import { useShop } from "../state/shop.jsx";
import { NotFound } from "./NotFound.jsx";
import styles from "./Product.module.css";

export function Product() {
  const product = findProduct(useParams().slug);
  const { add } = useShop();
  const [added, setAdded] = useState(false);
  if (!product) return <NotFound />;

  function addToCart() {
    add(product.slug);
    setAdded(true);
  }
  return (
    <div className={styles.product}>
      <Pot shape={product.shape} glaze={product.glaze} />
      <Page title={product.name} lead={product.summary}>
        <p className={styles.price}>{formatPrice(product.price)}</p>
        <Actions>
          <Button onClick={addToCart}>Add to cart</Button>
          <Modal title="Size guide" description="Each piece is made by hand, so sizes vary a little.">
            <Table
              caption={product.name}
              columns={["Height", "Width"]}
              rows={[[`${product.height} cm`, `${product.width} cm`]]}
            />
          </Modal>
        </Actions>
        <p role="status">{added ? `${product.name} is in your cart.` : "In stock and ready to ship."}</p>
        <Details />
        <p>
          Keep it for decades with our <Link to="/care">care guide</Link>.
        </p>
      </Page>
    </div>
  );
}

function Details() {
  return (
    <Tabs.Root defaultValue="materials">
      <Tabs.List className={styles.tabs} aria-label="About this piece">
        <Tabs.Trigger value="materials">Materials</Tabs.Trigger>
        <Tabs.Trigger value="shipping">Shipping</Tabs.Trigger>
        <Tabs.Trigger value="reviews">Reviews</Tabs.Trigger>
      </Tabs.List>
      <Tabs.Content value="materials">Speckled stoneware with a satin glaze that is free of lead.</Tabs.Content>
      <Tabs.Content value="shipping">Shipping is free, and takes three to five working days.</Tabs.Content>
      <Tabs.Content value="reviews">
        <Reviews />
      </Tabs.Content>
    </Tabs.Root>
  );
}

function Reviews() {
  return reviews.map((review) => (
    <p key={review.text}>
      <strong>{review.author}:</strong> {review.text}
    </p>
  ));
}
