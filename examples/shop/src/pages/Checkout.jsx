import { useState } from "react";
import { Button } from "../components/Button.jsx";
import { Field, Form } from "../components/Form.jsx";
import { Actions, Page } from "../components/Page.jsx";
import { formatPrice } from "../data/products.js";
import { emailAddress, required, useForm } from "../state/form.js";
import { useShop } from "../state/shop.jsx";
import styles from "./Checkout.module.css";

const STEPS = [
  { name: "Contact", Step: ContactStep },
  { name: "Delivery", Step: DeliveryStep },
  { name: "Review", Step: ReviewStep },
];

export function Checkout() {
  const [index, setIndex] = useState(0);
  const [order, setOrder] = useState({});
  if (index === STEPS.length) return <Page title="Thank you" lead={`Your receipt is on its way to ${order.email}.`} />;

  function next(values) {
    setOrder({ ...order, ...values });
    setIndex(index + 1);
  }
  const { Step } = STEPS[index];
  return (
    <Page title="Checkout">
      <ol className={styles.steps} aria-label="Steps">
        {STEPS.map(({ name }, at) => (
          <li key={name} aria-current={at === index ? "step" : undefined}>
            {name}
          </li>
        ))}
      </ol>
      <Step order={order} onNext={next} onBack={() => setIndex(index - 1)} />
    </Page>
  );
}

function ContactStep({ order, onNext }) {
  const { errors, onSubmit } = useForm({ name: required("Enter your name."), email: emailAddress }, onNext);
  return (
    <Form onSubmit={onSubmit}>
      <h2>Who is it for?</h2>
      <Field label="Full name" name="name" autoComplete="name" defaultValue={order.name} error={errors.name} />
      <Field
        label="Email"
        name="email"
        type="email"
        autoComplete="email"
        defaultValue={order.email}
        error={errors.email}
      />
      <Actions>
        <Button type="submit">Continue to delivery</Button>
      </Actions>
    </Form>
  );
}

function DeliveryStep({ order, onNext, onBack }) {
  const { errors, onSubmit } = useForm(
    { street: required("Enter your street."), city: required("Enter your city.") },
    onNext,
  );
  return (
    <Form onSubmit={onSubmit}>
      <h2>Where should it go?</h2>
      <Field
        label="Street address"
        name="street"
        autoComplete="address-line1"
        autoFocus
        defaultValue={order.street}
        error={errors.street}
      />
      <Field label="City" name="city" autoComplete="address-level2" defaultValue={order.city} error={errors.city} />
      <Actions>
        <Button look="secondary" onClick={onBack}>
          Back
        </Button>
        <Button type="submit">Continue to review</Button>
      </Actions>
    </Form>
  );
}

function ReviewStep({ order, onNext, onBack }) {
  const { total, emptyCart } = useShop();
  const { onSubmit } = useForm({}, () => {
    emptyCart();
    onNext({});
  });
  return (
    <Form onSubmit={onSubmit}>
      <h2 tabIndex={-1} ref={focusOnArrival}>
        Is this right?
      </h2>
      <p>
        We will send your order to {order.name} at {order.street}, {order.city}.
      </p>
      <p>You pay {formatPrice(total)} on delivery.</p>
      <Actions>
        <Button look="secondary" onClick={onBack}>
          Back
        </Button>
        <Button type="submit">Place order</Button>
      </Actions>
    </Form>
  );
}

// The button that had the focus leaves with its step, so a keyboard would otherwise start again from the top.
function focusOnArrival(element) {
  element?.focus();
}
