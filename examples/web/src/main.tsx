import { render } from "preact";
import "./style/frame.css";
import "./style/panels.css";
import "./style/stage.css";

const page = document.getElementById("page") ?? document.body;
try {
  const isFarm = new URLSearchParams(location.search).get("game") === "farm";
  const { Page } = await (isFarm ? import("./farm/Page") : import("./dungeon/Page"));
  page.replaceChildren();
  render(<Page />, page);
} catch (error) {
  page.textContent = `The game can't start: ${String(error)}`;
}
