import { createContext, use, useState } from "react";
import { findProduct } from "../data/products.js";

const ShopContext = createContext();

export function ShopProvider({ children }) {
  // The cart starts with two pieces in it, so that a visitor to the demo can go straight to the checkout.
  const [quantities, setQuantities] = useState({ "morning-mug": 2, "noodle-bowl": 1 });
  const [user, setUser] = useState(() => localStorage.getItem("user"));
  const lines = Object.entries(quantities)
    .filter(([, quantity]) => quantity > 0)
    .map(([slug, quantity]) => ({ ...findProduct(slug), quantity }));

  const shop = {
    lines,
    count: lines.reduce((sum, line) => sum + line.quantity, 0),
    total: lines.reduce((sum, line) => sum + line.quantity * line.price, 0),
    add: (slug) => setQuantities({ ...quantities, [slug]: (quantities[slug] ?? 0) + 1 }),
    remove: (slug) => setQuantities({ ...quantities, [slug]: 0 }),
    emptyCart: () => setQuantities({}),
    user,
    signIn(email) {
      localStorage.setItem("user", email);
      setUser(email);
    },
    signOut() {
      localStorage.removeItem("user");
      setUser(null);
    },
  };
  return <ShopContext value={shop}>{children}</ShopContext>;
}

export const useShop = () => use(ShopContext);
