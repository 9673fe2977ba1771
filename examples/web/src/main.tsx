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
  page.replaceChildren();
  render(
    <div class="plain">
      <h2>The game can't start</h2>
      <pre>{String(error)}</pre>
      <p>If a download has failed, check your connection. No game that this browser keeps has been changed.</p>
      <button onClick={() => location.reload()}>Try again</button>
    </div>,
    page,
  );
}
