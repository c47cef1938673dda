import { Route, Routes } from "react-router";
import { Layout } from "./components/Layout.jsx";
import { About } from "./pages/About.jsx";
import { Account } from "./pages/Account.jsx";
import { Care } from "./pages/Care.jsx";
import { Cart } from "./pages/Cart.jsx";
import { Checkout } from "./pages/Checkout.jsx";
import { Contact } from "./pages/Contact.jsx";
import { Help } from "./pages/Help.jsx";
import { Home } from "./pages/Home.jsx";
import { NotFound } from "./pages/NotFound.jsx";
import { Product } from "./pages/Product.jsx";
import { Products } from "./pages/Products.jsx";
import { SignIn } from "./pages/SignIn.jsx";
import { Stores } from "./pages/Stores.jsx";

export function App() {
  return (
    <Routes>
      <Route element={<Layout />}>
        <Route index element={<Home />} />
        <Route path="products" element={<Products />} />
        <Route path="products/:slug" element={<Product />} />
        <Route path="care" element={<Care />} />
        <Route path="cart" element={<Cart />} />
        <Route path="checkout" element={<Checkout />} />
        <Route path="about" element={<About />} />
        <Route path="stores" element={<Stores />} />
        <Route path="help" element={<Help />} />
        <Route path="contact" element={<Contact />} />
        <Route path="sign-in" element={<SignIn />} />
        <Route path="account" element={<Account />} />
        <Route path="*" element={<NotFound />} />
      </Route>
    </Routes>
  );
}
