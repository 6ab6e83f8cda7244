import React, { useEffect, useState } from "react";
import { createRoot } from "react-dom/client";

const routes = {
  "/": ["Harbour tours", "/tours", "/contact"],
  "/tours": ["All tours", "/tours/lighthouse", "/tours/seals"],
  "/tours/lighthouse": ["To the lighthouse", "/"],
  "/tours/seals": ["To the seals", "/"],
  "/contact": ["Contact us", "/"],
};

function App() {
  const [title, ...links] = routes[location.pathname] ?? ["Not found"];
  const [text, setText] = useState("");
  useEffect(() => {
    document.title = title;
    fetch("/api" + location.pathname).then((answer) => answer.text()).then(setText);
  }, [title]);
  return (
    <main>
      <h1>{title}</h1>
      <p>{text}</p>
      {links.map((link) => <a key={link} href={link}>{routes[link][0]}</a>)}
    </main>
  );
}

createRoot(document.getElementById("root")).render(<App />);
