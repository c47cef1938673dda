import { Navigate } from "react-router";
import { Button } from "../components/Button.jsx";
import { Field, Form } from "../components/Form.jsx";
import { Actions, Page } from "../components/Page.jsx";
import { emailAddress, useForm } from "../state/form.js";
import { useShop } from "../state/shop.jsx";

// The demo has no server, so the browser checks the password.
const DEMO_PASSWORD = "glaze-and-fire";
const RULES = {
  email: emailAddress,
  password: (value) => (value === DEMO_PASSWORD ? undefined : "Enter the password for this account."),
};

export function SignIn() {
  const { user, signIn } = useShop();
  const { errors, onSubmit } = useForm(RULES, ({ email }) => signIn(email));
  if (user) return <Navigate to="/account" replace />;
  return (
    <Page title="Sign in" lead="See your orders and where they are.">
      <Form onSubmit={onSubmit}>
        <Field label="Email" name="email" type="email" autoComplete="email" error={errors.email} />
        <Field
          label="Password"
          name="password"
          type="password"
          autoComplete="current-password"
          error={errors.password}
        />
        <Actions>
          <Button type="submit">Sign in</Button>
        </Actions>
      </Form>
    </Page>
  );
}
